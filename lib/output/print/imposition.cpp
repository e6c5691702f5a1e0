#include "output/print/imposition.h"

#include <utility>

#include "output/print/neighbours.h"

namespace cardlathe::print {
namespace {

// Positions mirror, art never does: behind a horizontal axis it stands on its head instead.
Matrix behind(const Grid& grid, const Box& cell) {
  return grid.mirror() * Matrix{-1, 0, 0, 1, cell.right(), cell.y};
}

Outline fold_line(const Grid& grid) {
  const Point middle = Box::of(grid.page).center();
  const Point reach = grid.axis == Axis::vertical ? Point{0, middle.y} : Point{middle.x, 0};
  return Outline().move_to(middle - reach).line_to(middle + reach);
}

// In the wider margin beside `printed`, between the crop marks of `first`.
std::optional<pdf::LabelPlace> label_place(const Box& first, const Box& printed) {
  constexpr double kClearance = 1;
  if (std::max(printed.x, printed.y) < pdf::kLabelSize + 2 * kClearance) return std::nullopt;
  if (printed.y >= printed.x)
    return {{Matrix::translate(first.x + kClearance, printed.y - kClearance), first.width - 2 * kClearance}};
  return {{Matrix::translate(printed.x - kClearance, first.bottom() - kClearance) * Matrix::rotate(-90),
           first.height - 2 * kClearance}};
}

// Places the piece's faces in a cell. `shown` and `within` are measured from the top left of its front.
void place(const Piece& piece, const Grid& grid, int index, const Box& shown, const Outline& within,
           const Matrix& back_correction, pdf::Page& front, pdf::Page& back) {
  const Box cell = grid.cell(index);
  front.faces.push_back({piece.front, Matrix::translate(cell.x, cell.y), shown, within});
  if (!piece.back) return;
  const Matrix flip{-1, 0, 0, 1, cell.width, 0};
  back.faces.push_back(
      {piece.back, back_correction * behind(grid, cell), flip.bounds(shown), within.transformed(flip)});
}

}  // namespace

void Imposer::start_deck() {
  for (Sheet& sheet : sheets_) release_backed(sheet);
  for (Sheet& sheet : sheets_) sheet.holds_earlier_deck = !sheet.pieces.empty();
}

Status Imposer::add(Piece piece) {
  const Size size = piece.front->size;
  const Packing packing = packing_of(*piece.cut);
  auto sheet = std::ranges::find_if(
      sheets_, [&](const Sheet& open) { return open.grid.card == size && open.packing == packing; });
  if (sheet == sheets_.end()) {
    const Result<Grid> grid = plan_grid(size, options_, packing);
    if (!grid) return options_.tile ? print_tiles(piece) : grid.error();
    sheet = sheets_.insert(sheets_.end(), {*grid, packing});
  }
  print_earlier_decks(&*sheet);
  if (piece.back && options_.backs != Backs::fold) {
    sheet->backed.push_back(std::move(piece));
    if (std::ssize(sheet->backed) == sheet->grid.capacity()) release_backed(*sheet);
  } else {
    put(std::move(piece), *sheet);
  }
  return Done{};
}

void Imposer::put(Piece piece, Sheet& sheet) {
  sheet.pieces.push_back(std::move(piece));
  if (std::ssize(sheet.pieces) == sheet.grid.capacity()) print(sheet);
}

void Imposer::release_backed(Sheet& sheet) {
  std::vector<Piece> backed = std::exchange(sheet.backed, {});
  const bool would_be_parted = std::ssize(sheet.pieces) + std::ssize(backed) > sheet.grid.capacity();
  // They take a sheet of their own, and the pieces without backs go on after them.
  std::vector<Piece> plain;
  if (would_be_parted && !sheet.holds_earlier_deck && !sheet.pieces.back().back)
    plain = std::exchange(sheet.pieces, {});
  for (Piece& piece : backed) put(std::move(piece), sheet);
  for (Piece& piece : plain) put(std::move(piece), sheet);
}

void Imposer::print_earlier_decks(const Sheet* but) {
  for (Sheet& sheet : sheets_) {
    if (sheet.holds_earlier_deck && &sheet != but) print(sheet);
  }
}

void Imposer::finish() {
  for (Sheet& sheet : sheets_) release_backed(sheet);
  for (Sheet& sheet : sheets_) {
    if (!sheet.pieces.empty()) print(sheet);
  }
}

bool Imposer::is_marked(bool is_back) const {
  return options_.marks != Marks::none && options_.marked != (is_back ? Sides::front : Sides::back);
}

pdf::Page Imposer::blank_page(const Sheet& sheet, bool is_back) const {
  const Grid& grid = sheet.grid;
  pdf::Page page{.size = grid.page, .is_back = is_back, .sheet = printed_};
  if (!options_.paper) {
    page.trim = grid.cell(0);
    return page;
  }
  const bool fold = options_.backs == Backs::fold;
  Box printed = grid.extent().grown(options_.bleed);
  if (fold) printed = printed.united(grid.mirror().bounds(printed));
  const Matrix correction = is_back ? options_.back_correction(grid.page) : Matrix{};
  if (options_.cutter) {
    const Box between_marks = Box::of(grid.page).grown(-kRegistrationReach);
    page.label = label_place(between_marks, printed.united(Box::of(grid.page).grown(-kRegistrationInset)));
    if (!is_back) page.marks.push_back(registration_marks(grid.page));
  } else {
    page.label = label_place(sheet.pieces.front().cut->is_shaped() ? grid.extent() : grid.cell(0), printed);
  }
  if (page.label) page.label->to_page = correction * page.label->to_page;
  if (!is_marked(is_back)) return page;
  SheetMarks marks;
  for (int i = 0; i < std::ssize(sheet.pieces); ++i) {
    const Matrix to_front = Matrix::translate(grid.corners[i].x, grid.corners[i].y);
    if (!is_back) marks.add(*sheet.pieces[i].cut, to_front);
    if (is_back || fold) marks.add(*sheet.pieces[i].cut, grid.mirror() * to_front);
  }
  if (fold) marks.folds.append(fold_line(grid));
  marks.lines.append(cutting_marks(options_.marks, marks.boxes, printed, grid.page));
  marks.draw(correction, page.marks);
  return page;
}

void Imposer::print(Sheet& sheet) {
  const Grid& grid = sheet.grid;
  const int filled = static_cast<int>(sheet.pieces.size());
  ++printed_;
  pdf::Page front = blank_page(sheet, false);
  pdf::Page back = blank_page(sheet, true);
  CutSheet lines{grid.page};
  for (int i = 0; i < filled; ++i) {
    place(sheet.pieces[i], grid, i, shown_box(grid, i, filled, options_),
          shown_polygon(grid, i, filled, options_.bleed), options_.back_correction(grid.page), front,
          options_.backs == Backs::fold ? front : back);
    if (cut_) lines.pieces.push_back({sheet.pieces[i].cut, grid.corners[i]});
  }
  if (cut_) cut_(std::move(lines));
  sheet.pieces.clear();
  sheet.holds_earlier_deck = false;
  deal(std::move(front), std::move(back));
}

pdf::Page Imposer::blank_page(const Tile& tile, const Piece& piece, bool is_back) const {
  const Grid& grid = tile.grid;
  const Matrix correction = is_back ? options_.back_correction(grid.page) : Matrix{};
  const Matrix side = is_back ? grid.mirror() : Matrix{};
  pdf::Page page{.size = grid.page,
                 .is_back = is_back,
                 .sheet = printed_,
                 .label = label_place(side.bounds(tile.share), tile.window),
                 .note = piece.name + ", " + tile.place};
  if (page.label) page.label->to_page = correction * page.label->to_page;
  if (!is_marked(is_back)) return page;
  page.marks.push_back(hairlines(joining_marks(tile).transformed(correction * side)));
  SheetMarks marks;
  marks.add(*piece.cut, Matrix::translate(grid.corners[0].x, grid.corners[0].y));
  scene::Group within{.transform = correction * side, .clip = Outline::rectangle(tile.window.grown(0.1))};
  marks.draw({}, within.children);
  if (!within.children.empty()) page.marks.emplace_back(std::move(within));
  return page;
}

Status Imposer::print_tiles(const Piece& piece) {
  const Result<std::vector<Tile>> tiles = plan_tiles(piece.front->size, options_);
  if (!tiles) return tiles.error();
  print_earlier_decks(nullptr);
  for (const Tile& tile : *tiles) {
    ++printed_;
    pdf::Page front = blank_page(tile, piece, false);
    pdf::Page back = blank_page(tile, piece, true);
    place(piece, tile.grid, 0, tile.window.moved(tile.grid.corners[0] * -1), {},
          options_.back_correction(tile.grid.page), front, back);
    deal(std::move(front), std::move(back));
  }
  return Done{};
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
