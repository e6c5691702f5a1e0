#include "output/print/neighbours.h"

namespace cardlathe::print {
namespace {

constexpr double kSlack = 1e-6;

// From the piece to each other one whose bleed may meet its own.
std::vector<Point> offsets_to_neighbours(const Grid& grid, int index, int filled, double bleed) {
  std::vector<Point> offsets;
  if (2 * bleed <= grid.gap) return offsets;
  const int reach = 2 * grid.line_length + 2;
  for (int other = std::max(index - reach, 0); other < std::min(index + reach + 1, filled); ++other) {
    const Point offset = grid.corners[other] - grid.corners[index];
    if (other != index && std::abs(offset.x) < grid.card.width + 2 * bleed &&
        std::abs(offset.y) < grid.card.height + 2 * bleed)
      offsets.push_back(offset);
  }
  return offsets;
}

// Across the line that best parts two pieces, towards the one at `offset`.
Point parting_normal(const Grid& grid, Point offset) {
  const auto [width, height] = grid.card;
  if (grid.packing == Packing::circles)
    return {offset.x / std::pow(width + grid.gap, 2), offset.y / std::pow(height + grid.gap, 2)};
  const bool flat = grid.packing == Packing::flat_hexes;
  if (std::abs(offset.x) < kSlack || std::abs(offset.y) < kSlack) return offset;
  return {std::copysign(flat ? height / 2 : height / 4, offset.x),
          std::copysign(flat ? width / 4 : width / 2, offset.y)};
}

// The part of a convex polygon that lies behind the line through `at`.
std::vector<Point> behind_line(const std::vector<Point>& polygon, Point at, Point normal) {
  std::vector<Point> kept;
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    const Point from = polygon[i];
    const Point to = polygon[(i + 1) % polygon.size()];
    const double start = dot(from - at, normal);
    const double end = dot(to - at, normal);
    if (start <= 0) kept.push_back(from);
    if (start * end < 0) kept.push_back(from + (to - from) * (start / (start - end)));
  }
  return kept;
}

}  // namespace

Box shown_box(const Grid& grid, int index, int filled, const PrintOptions& options) {
  const Box card = Box::of(grid.card);
  Box area = card.grown(options.bleed);
  std::vector<Point> offsets;
  if (grid.packing == Packing::boxes) offsets = offsets_to_neighbours(grid, index, filled, options.bleed);
  // Those in its row and column come first, since they mostly leave a diagonal one nothing to take.
  std::ranges::stable_partition(offsets, [](Point offset) { return std::abs(offset.x * offset.y) < kSlack; });
  for (const Point offset : offsets) {
    const Box theirs = card.moved(offset).grown(grid.gap / 2);
    if (area.intersected(theirs).grown(-kSlack).empty()) continue;
    const bool beside = std::abs(offset.y) < kSlack;
    area = Box::between(
        beside && offset.x < 0 ? theirs.right() : area.x, !beside && offset.y < 0 ? theirs.bottom() : area.y,
        beside && offset.x > 0 ? theirs.x : area.right(), !beside && offset.y > 0 ? theirs.y : area.bottom());
  }
  if (options.backs != Backs::fold) return area;
  const Point middle = Box::of(grid.page).center();
  const Size half =
      grid.axis == Axis::vertical ? Size{middle.x, grid.page.height} : Size{grid.page.width, middle.y};
  return area.intersected(Box::of(half).moved(grid.corners[index] * -1));
}

Outline shown_polygon(const Grid& grid, int index, int filled, double bleed) {
  if (grid.packing == Packing::boxes || 2 * bleed <= grid.gap) return {};
  const Box card = Box::of(grid.card);
  std::vector<Point> polygon = Outline::rectangle(card.grown(bleed)).points();
  for (const Point offset : offsets_to_neighbours(grid, index, filled, bleed))
    polygon = behind_line(polygon, card.center() + offset * 0.5, parting_normal(grid, offset));
  return Outline::polygon(polygon);
}

}  // namespace cardlathe::print
