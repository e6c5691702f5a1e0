#include "output/print/imposition.h"

#include <utility>

namespace cardlathe::print {
namespace {

constexpr double kFoldDash = 2;

// A cell and its bleed: all of it where the card has no neighbour, else as far as half the gap.
Box shown_area(const Grid& grid, int index, int cards, const PrintOptions& options) {
  const auto bleed = [&](bool has_neighbour) {
    return has_neighbour ? std::min(options.bleed, grid.gap / 2) : options.bleed;
  };
  const int column = index % grid.columns;
  const Box cell = grid.cell(index);
  const Box area = Box::between(cell.x - bleed(column > 0), cell.y - bleed(index >= grid.columns),
                                cell.right() + bleed(column + 1 < grid.columns && index + 1 < cards),
                                cell.bottom() + bleed(index + grid.columns < cards));
  if (options.backs != Backs::fold) return area;
  const Point middle = Box::of(grid.page).center();
  return area.intersected(Box::of(grid.axis == Axis::vertical ? Size{middle.x, grid.page.height}
                                                              : Size{grid.page.width, middle.y}));
}

// Positions mirror, art never does: behind a horizontal axis it stands on its head instead.
Matrix behind(const Grid& grid, const Box& cell) {
  return grid.mirror() * Matrix{-1, 0, 0, 1, cell.right(), cell.y};
}

Outline fold_line(const Grid& grid) {
  const Point middle = Box::of(grid.page).center();
  const Point reach = grid.axis == Axis::vertical ? Point{0, middle.y} : Point{middle.x, 0};
  return Outline().move_to(middle - reach).line_to(middle + reach);
}

// In the wider margin, between the first card's crop marks.
std::optional<pdf::LabelPlace> label_place(const Grid& grid, const Box& printed) {
  constexpr double kClearance = 1;
  const Box first = grid.cell(0);
  if (std::max(printed.x, printed.y) < pdf::kLabelSize + 2 * kClearance) return std::nullopt;
  if (printed.y >= printed.x)
    return {{Matrix::translate(first.x + kClearance, printed.y - kClearance), first.width - 2 * kClearance}};
  return {{Matrix::translate(printed.x - kClearance, first.bottom() - kClearance) * Matrix::rotate(-90),
           first.height - 2 * kClearance}};
}

}  // namespace

void Imposer::start_deck() {
  for (Sheet& sheet : sheets_) sheet.holds_earlier_deck = !sheet.fronts.empty();
}

Status Imposer::add(pdf::PrintFace front, pdf::PrintFace back) {
  auto sheet =
      std::ranges::find_if(sheets_, [&](const Sheet& open) { return open.grid.card == front->size; });
  if (sheet == sheets_.end()) {
    const Result<Grid> grid = plan_grid(front->size, options_);
    if (!grid) return grid.error();
    sheet = sheets_.insert(sheets_.end(), {*grid});
  }
  for (Sheet& other : sheets_) {
    if (other.holds_earlier_deck && &other != &*sheet) print(other);
  }
  sheet->fronts.push_back(std::move(front));
  sheet->backs.push_back(std::move(back));
  if (std::ssize(sheet->fronts) == sheet->grid.capacity()) print(*sheet);
  return Done{};
}

void Imposer::finish() {
  for (Sheet& sheet : sheets_) {
    if (!sheet.fronts.empty()) print(sheet);
  }
}

pdf::Page Imposer::blank_page(const Grid& grid, int cards, bool is_back) const {
  pdf::Page page{.size = grid.page, .is_back = is_back, .sheet = printed_};
  if (!options_.paper) {
    page.trim = grid.cell(0);
    return page;
  }
  const bool fold = options_.backs == Backs::fold;
  Box printed = grid.cell(0).united(grid.cell(grid.capacity() - 1)).grown(options_.bleed);
  if (fold) printed = printed.united(grid.mirror().bounds(printed));
  const Matrix correction = is_back ? options_.back_correction(grid.page) : Matrix{};
  page.label = label_place(grid, printed);
  if (page.label) page.label->to_page = correction * page.label->to_page;
  if (options_.marks == Marks::none || options_.marked == (is_back ? Sides::front : Sides::back)) return page;
  std::vector<Box> cells(cards);
  for (int i = 0; i < cards; ++i) cells[i] = is_back ? grid.mirror().bounds(grid.cell(i)) : grid.cell(i);
  for (int i = 0; fold && i < cards; ++i) cells.push_back(grid.mirror().bounds(cells[i]));
  page.marks.push_back(
      hairlines(cutting_marks(options_.marks, cells, printed, grid.page).transformed(correction)));
  if (fold) page.marks.push_back(hairlines(fold_line(grid), kFoldDash));
  return page;
}

void Imposer::print(Sheet& sheet) {
  const Grid& grid = sheet.grid;
  const int cards = static_cast<int>(sheet.fronts.size());
  ++printed_;
  pdf::Page front = blank_page(grid, cards, false);
  pdf::Page back = blank_page(grid, cards, true);
  for (int i = 0; i < cards; ++i) {
    const Box cell = grid.cell(i);
    const Box shown = shown_area(grid, i, cards, options_).moved({-cell.x, -cell.y});
    front.faces.push_back({std::move(sheet.fronts[i]), Matrix::translate(cell.x, cell.y), shown});
    if (!sheet.backs[i]) continue;
    Box shown_behind = shown;
    shown_behind.x = cell.width - shown.right();
    (options_.backs == Backs::fold ? front : back)
        .faces.push_back({std::move(sheet.backs[i]), options_.back_correction(grid.page) * behind(grid, cell),
                          shown_behind});
  }
  sheet.fronts.clear();
  sheet.backs.clear();
  sheet.holds_earlier_deck = false;
  deal(std::move(front), std::move(back));
}

void Imposer::deal(pdf::Page front, pdf::Page back) {
  const Backs backs = options_.backs;
  const bool duplex = backs == Backs::long_edge || backs == Backs::short_edge;
  // Only in duplex does an empty back keep the pages after it in step.
  const bool with_back = duplex || (backs != Backs::none && !back.faces.empty());
  std::vector<pdf::Page> pages;
  if (backs != Backs::only) pages.push_back(std::move(front));
  if (with_back) pages.insert(options_.backs_first ? pages.begin() : pages.end(), std::move(back));
  for (pdf::Page& page : pages) {
    page.comes_last = backs == Backs::separate && page.is_back != options_.backs_first;
    print_(std::move(page));
  }
}

}  // namespace cardlathe::print
