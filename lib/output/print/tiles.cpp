#include "output/print/tiles.h"

#include <fmt/format.h>

namespace cardlathe::print {
namespace {

constexpr double kMaxTiles = 400;
// Room for the marks and the label.
constexpr double kLeastMargin = 5;

// Along one axis.
struct Run {
  Run(double whole, double room, double overlap)
      : count(whole <= room + 0.001 ? 1
              : room > overlap      ? std::ceil((whole - overlap - 0.001) / (room - overlap))
                                    : HUGE_VAL),
        step((whole - overlap) / count),
        length(step + overlap) {}

  double count;
  double step;
  double length;
};

}  // namespace

Result<std::vector<Tile>> plan_tiles(Size card, const PrintOptions& options) {
  const Size whole = Box::of(card).grown(options.bleed).size();
  const auto runs_on = [&](Size page) {
    const Box room = Box::of(page).grown(-std::max(options.margin, kLeastMargin));
    return std::pair{Run(whole.width, room.width, options.overlap),
                     Run(whole.height, room.height, options.overlap)};
  };
  const auto count_on = [&](Size page) { return runs_on(page).first.count * runs_on(page).second.count; };
  const Size page = std::ranges::min(pages_of(options), {}, count_on);
  if (count_on(page) > kMaxTiles) {
    return Failure{
        fmt::format("with this paper, margin and overlap, a piece of {:g} by {:g} mm passes the "
                    "limit of {} sheets",
                    card.width, card.height, kMaxTiles)};
  }
  const auto [across, down] = runs_on(page);
  const Box window{(page.width - across.length) / 2, (page.height - down.length) / 2, across.length,
                   down.length};
  const Axis axis = axes_on(page, options.backs == Backs::fold ? Backs::long_edge : options.backs).front();
  const double half = options.overlap / 2;
  std::vector<Tile> tiles;
  for (int row = 0; row < down.count; ++row) {
    for (int column = 0; column < across.count; ++column) {
      const Point corner{window.x + options.bleed - column * across.step,
                         window.y + options.bleed - row * down.step};
      const Box share = Box::between(window.x + (column > 0 ? half : options.bleed),
                                     window.y + (row > 0 ? half : options.bleed),
                                     window.right() - (column + 1 < across.count ? half : options.bleed),
                                     window.bottom() - (row + 1 < down.count ? half : options.bleed));
      tiles.push_back(
          {{.page = page, .card = card, .corners = {corner}, .axis = axis},
           window,
           share,
           fmt::format("row {} of {}, column {} of {}", row + 1, down.count, column + 1, across.count)});
    }
  }
  return tiles;
}

Outline joining_marks(const Tile& tile) {
  return cutting_marks(Marks::crop, {tile.share}, tile.window, tile.grid.page);
}

}  // namespace cardlathe::print
