#include "output/print/page_grid.h"

#include <fmt/core.h>

#include "base/number.h"
#include "base/strings.h"

namespace cardlathe::print {
namespace {

constexpr double kMaxPaperSide = 5000;
constexpr double kMaxCardsPerSide = 100;

struct Line {
  int cards;
  double start;
};

// Centred, or on a folded axis set against the fold.
Line line_of_cards(double page, double card, bool folded, const PrintOptions& options) {
  const double room = folded ? page / 2 - options.margin - kFoldGap : page - 2 * options.margin;
  const double cards =
      std::clamp(std::floor((room + options.gap + 0.001) / (card + options.gap)), 0.0, kMaxCardsPerSide);
  const double length = cards * (card + options.gap) - options.gap;
  return {static_cast<int>(cards), folded ? page / 2 - kFoldGap - length : (page - length) / 2};
}

Grid grid_on(Size page, Size card, Axis axis, const PrintOptions& options) {
  const bool fold = options.backs == Backs::fold;
  const Line across = line_of_cards(page.width, card.width, fold && axis == Axis::vertical, options);
  const Line down = line_of_cards(page.height, card.height, fold && axis == Axis::horizontal, options);
  return {page, card, across.cards, down.cards, options.gap, {across.start, down.start}, axis};
}

std::vector<Axis> axes_on(Size page, Backs backs) {
  if (backs == Backs::fold) return {Axis::horizontal, Axis::vertical};
  const bool portrait = page.width <= page.height;
  return {portrait == (backs == Backs::short_edge) ? Axis::horizontal : Axis::vertical};
}

Failure too_large(Size card, const PrintOptions& options) {
  const bool fold = options.backs == Backs::fold;
  const Size needed{fold ? 2 * (card.width + kFoldGap) : card.width, card.height};
  const Size page = oriented(*options.paper, options.orientation);
  const double margins = 2 * options.margin;
  return {
      fmt::format("a card of {:g} by {:g} mm{} does not fit the paper, which has room for {:g} by {:g}; "
                  "it would fit `--paper {:g}x{:g}`{} or `--paper card`",
                  card.width, card.height, fold ? " with its back beside it" : "",
                  std::max(page.width - margins, 0.0), std::max(page.height - margins, 0.0),
                  std::ceil(needed.width + margins), std::ceil(needed.height + margins),
                  options.orientation == Orientation::automatic ? "" : " without --orientation,")};
}

}  // namespace

Matrix PrintOptions::back_correction(Size page) const {
  const Point center = Box::of(page).center();
  return Matrix::translate(center.x + back_offset.x, center.y + back_offset.y) * Matrix::rotate(back_skew) *
         Matrix::translate(-center.x, -center.y);
}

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

Size oriented(Size paper, Orientation orientation) {
  const auto [shorter, longer] = std::minmax(paper.width, paper.height);
  return orientation == Orientation::landscape ? Size{longer, shorter} : Size{shorter, longer};
}

Box Grid::cell(int index) const {
  const int column = index % columns;
  const int row = index / columns;
  return Box::of(card).moved(corner + Point{column * (card.width + gap), row * (card.height + gap)});
}

Matrix Grid::mirror() const {
  return axis == Axis::vertical ? Matrix{-1, 0, 0, 1, page.width, 0} : Matrix{1, 0, 0, -1, 0, page.height};
}

Result<Grid> plan_grid(Size card, const PrintOptions& options) {
  if (!options.paper)
    return Grid{.page = Box::of(card).grown(options.bleed).size(),
                .card = card,
                .corner = {options.bleed, options.bleed}};
  Grid best{.columns = 0};
  for (const Orientation orientation : {Orientation::portrait, Orientation::landscape}) {
    if (options.orientation != Orientation::automatic && options.orientation != orientation) continue;
    const Size page = oriented(*options.paper, orientation);
    for (const Axis axis : axes_on(page, options.backs)) {
      if (const Grid grid = grid_on(page, card, axis, options); grid.capacity() > best.capacity())
        best = grid;
    }
  }
  if (best.capacity() == 0) return too_large(card, options);
  return best;
}

}  // namespace cardlathe::print
