// The edges of polygons, and how they are untangled.
#pragma once

#include "base/polygons/polygons.h"

namespace cardlathe::inline base::polygons {

using Wide = __int128;

// Positive if `b` points clockwise of `a`.
inline Wide cross(Vertex a, Vertex b) { return Wide{a.x} * b.y - Wide{a.y} * b.x; }

// A count for each operand of an overlay.
struct Winding {
  int first = 0;
  int second = 0;

  Winding operator+(Winding other) const { return {first + other.first, second + other.second}; }
  Winding operator-() const { return {-first, -second}; }
  bool operator==(const Winding&) const = default;
};

struct Edge {
  Vertex from;  // Less than `to`.
  Vertex to;
  Winding step;  // What the winding gains across the edge, towards its clockwise side.

  static Edge between(Vertex a, Vertex b, Winding step) {
    return a < b ? Edge{a, b, step} : Edge{b, a, -step};
  }
  Vertex direction() const { return to - from; }
  // Positive on the clockwise side, and zero in line with the edge.
  Wide side_of(Vertex vertex) const { return cross(direction(), vertex - from); }
};

// The same drawing, to within a unit, as edges that meet only at their ends. They are sorted by `from`, and
// then clockwise.
std::vector<Edge> untangled(std::vector<Edge> edges);

}  // namespace cardlathe::inline base::polygons
