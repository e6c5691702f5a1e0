#include "output/imposition.h"

#include <fmt/core.h>

#include "base/number.h"
#include "base/strings.h"

namespace cardlathe::output {
namespace {

constexpr double kMaxPaperSide = 5000;
constexpr double kMaxCardsPerSide = 100;
constexpr double kMarkGap = 1;
constexpr double kMarkLength = 4;
constexpr double kMarkWidth = 0.25 / kPointsPerMm;

Grid grid_on(Size page, Size card, double margin) {
  const auto count = [&](double room, double side) {
    return static_cast<int>(
        std::clamp(std::floor((room - 2 * margin + 0.001) / side), 0.0, kMaxCardsPerSide));
  };
  return {page, card, count(page.width, card.width), count(page.height, card.height)};
}

// In the margin, on every line along which one of the first `cards` cells is cut.
scene::Items crop_marks(const Grid& grid, int cards) {
  const Box first = grid.cell(0);
  const Box all = first.united(grid.cell(grid.capacity() - 1));
  Outline marks;
  const auto add = [&](Point edge, Point outwards) {
    marks.move_to(edge + outwards * kMarkGap).line_to(edge + outwards * (kMarkGap + kMarkLength));
  };
  for (int column = 0; column <= std::min(cards, grid.columns); ++column) {
    const double x = first.x + column * first.width;
    add({x, all.y}, {0, -1});
    add({x, all.bottom()}, {0, 1});
  }
  for (int row = 0; row <= (cards - 1) / grid.columns + 1; ++row) {
    const double y = first.y + row * first.height;
    add({all.x, y}, {-1, 0});
    add({all.right(), y}, {1, 0});
  }
  scene::Items items;
  items.emplace_back(scene::Stroke{std::move(marks), kBlack, kMarkWidth});
  return items;
}

// Flipping a portrait sheet on its long edge mirrors the columns. On a landscape one it mirrors the rows, and
// stands the art on its head.
Matrix behind(const Box& cell, Size page) {
  if (page.width <= page.height) return Matrix::translate(page.width - cell.right(), cell.y);
  return Matrix::translate(cell.right(), page.height - cell.y) * Matrix::rotate(180);
}

}  // namespace

Result<std::optional<Size>> parse_paper(std::string_view text) {
  using Paper = std::optional<Size>;
  const std::string name = ascii_lower(text);
  if (name == "card") return Paper();
  if (name == "a4") return Paper({210, 297});
  if (name == "a3") return Paper({297, 420});
  if (name == "letter") return Paper({215.9, 279.4});
  const std::vector<std::string_view> sides = split(name, "x");
  const Size size{parse_number(sides.front()).value_or(0), parse_number(sides.back()).value_or(0)};
  if (sides.size() != 2 || size.empty())
    return Failure{"it is not a4, letter, a3, card, or WxH in millimetres"};
  if (std::max(size.width, size.height) > kMaxPaperSide)
    return Failure{fmt::format("it passes the paper size limit of {} mm", kMaxPaperSide)};
  return Paper(size);
}

Box Grid::cell(int index) const {
  const int column = index % columns;
  const int row = index / columns;
  return {(page.width - columns * card.width) / 2 + column * card.width,
          (page.height - rows * card.height) / 2 + row * card.height, card.width, card.height};
}

Result<Grid> plan_grid(Size card, const PrintOptions& options) {
  if (!options.paper) return Grid{card, card};
  const double shorter = std::min(options.paper->width, options.paper->height);
  const double longer = std::max(options.paper->width, options.paper->height);
  const Grid portrait = grid_on({shorter, longer}, card, options.margin);
  const Grid landscape = grid_on({longer, shorter}, card, options.margin);
  if (portrait.capacity() + landscape.capacity() > 0)
    return landscape.capacity() > portrait.capacity() ? landscape : portrait;
  const double margins = 2 * options.margin;
  return Failure{
      fmt::format("a card of {:g} by {:g} mm does not fit the paper, which has room for {:g} by {:g}; "
                  "it would fit `--paper {:g}x{:g}` or `--paper card`",
                  card.width, card.height, std::max(shorter - margins, 0.0), std::max(longer - margins, 0.0),
                  std::ceil(card.width + margins), std::ceil(card.height + margins))};
}

Status Imposer::add(PrintFace front, PrintFace back) {
  auto sheet =
      std::ranges::find_if(sheets_, [&](const Sheet& open) { return open.grid.card == front->size; });
  if (sheet == sheets_.end()) {
    const Result<Grid> grid = plan_grid(front->size, options_);
    if (!grid) return grid.error();
    sheet = sheets_.insert(sheets_.end(), {*grid});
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

void Imposer::print(Sheet& sheet) {
  const int cards = static_cast<int>(sheet.fronts.size());
  Page front{sheet.grid.page};
  Page back{.size = sheet.grid.page, .is_back = true};
  for (int i = 0; i < cards; ++i) {
    const Box cell = sheet.grid.cell(i);
    front.faces.push_back({std::move(sheet.fronts[i]), Matrix::translate(cell.x, cell.y)});
    if (sheet.backs[i])
      back.faces.push_back({std::move(sheet.backs[i]), options_.paper ? behind(cell, back.size) : Matrix{}});
  }
  if (options_.paper) front.marks = crop_marks(sheet.grid, cards);
  sheet.fronts.clear();
  sheet.backs.clear();
  print_(std::move(front));
  print_(std::move(back));
}

}  // namespace cardlathe::output
