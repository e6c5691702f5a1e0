// Unions, cuts and offsets of polygons with whole coordinates. Which side of an edge a point is on is then
// always known exactly, so no drawing is too tangled.
#pragma once

#include <compare>
#include <cstdint>
#include <vector>

#include "base/geometry.h"

namespace cardlathe::inline base {

enum class Corner { sharp, cut, round };
enum class Cap { butt, square, round };

}  // namespace cardlathe::inline base

namespace cardlathe::inline base::polygons {

struct Vertex {
  std::int64_t x = 0;
  std::int64_t y = 0;

  // The nearest one that is small enough for exact arithmetic.
  static Vertex near(Point point);
  Point point() const { return {static_cast<double>(x), static_cast<double>(y)}; }
  Vertex operator-(Vertex other) const { return {x - other.x, y - other.y}; }
  auto operator<=>(const Vertex&) const = default;
};

// It winds once round its inside if it runs clockwise, with y downwards.
using Polygon = std::vector<Vertex>;
using Polygons = std::vector<Polygon>;

// Says whether a point belongs to the result, given how often each operand winds round it.
using Rule = bool (*)(int first, int second);

// The edge of what `rule` accepts. No two polygons cross, and holes run anticlockwise.
Polygons overlay(const Polygons& first, const Polygons& second, Rule rule);

struct Offset {
  double distance = 0;
  Corner corner = Corner::sharp;
  double flatness = 1;  // How far the polygon of an arc may stray from it.
};

// `area` is a result of `overlay`. A negative distance shrinks it.
Polygons grown(const Polygons& area, const Offset& offset);
// All that is within the distance of these lines. A closed line ends on its first vertex.
Polygons thickened(const Polygons& lines, const Offset& offset, Cap cap);

}  // namespace cardlathe::inline base::polygons
