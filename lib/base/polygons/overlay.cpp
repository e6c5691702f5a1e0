#include <algorithm>
#include <span>
#include <tuple>

#include "base/polygons/edges.h"
#include "base/polygons/polygons.h"

namespace cardlathe::inline base::polygons {
namespace {

// A piece of the result's edge, with the inside on its clockwise side.
struct Border {
  Vertex from;
  Vertex to;
  bool used = false;
};

void add_edges(const Polygons& polygons, Winding step, std::vector<Edge>& edges) {
  for (const Polygon& polygon : polygons) {
    for (std::size_t i = 0; i < polygon.size(); ++i) {
      const Vertex next = polygon[(i + 1) % polygon.size()];
      if (polygon[i] != next) edges.push_back(Edge::between(polygon[i], next, step));
    }
  }
}

// A line sweeps from left to right. Each edge takes the winding above it from its neighbour on that line.
std::vector<Border> find_borders(const std::vector<Edge>& edges, Rule rule) {
  struct Swept {
    const Edge* edge;
    Winding below;
  };
  std::vector<Swept> line;
  std::vector<Border> borders;
  for (const Edge& edge : edges) {
    std::erase_if(line, [&](const Swept& swept) { return swept.edge->to <= edge.from; });
    const auto place = std::ranges::partition_point(
        line, [&](const Swept& swept) { return swept.edge->side_of(edge.from) >= 0; });
    const Winding above = place == line.begin() ? Winding() : place[-1].below;
    const Winding below = above + edge.step;
    line.insert(place, {&edge, below});
    const bool inside_below = rule(below.first, below.second);
    if (inside_below != rule(above.first, above.second))
      borders.push_back(inside_below ? Border{edge.from, edge.to} : Border{edge.to, edge.from});
  }
  return borders;
}

// The sharpest turn towards the inside, which keeps apart the shapes that touch at a corner.
Border& next_border(const Border& last, std::span<Border> borders) {
  const Vertex along = last.to - last.from;
  const auto turns_more = [&](const Border& a, const Border& b) {
    const bool a_turns_in = cross(along, a.to - a.from) > 0;
    const bool b_turns_in = cross(along, b.to - b.from) > 0;
    return a_turns_in != b_turns_in ? a_turns_in : cross(a.to - a.from, b.to - b.from) < 0;
  };
  return *std::ranges::min_element(std::ranges::equal_range(borders, last.to, {}, &Border::from), turns_more);
}

Polygon trace(Border& first, std::span<Border> borders) {
  Polygon polygon;
  for (Border* border = &first; !border->used;) {
    border->used = true;
    Border& next = next_border(*border, borders);
    if (cross(border->to - border->from, next.to - next.from) != 0) polygon.push_back(border->to);
    border = &next;
  }
  return polygon;
}

// It ends where it leaves its top. Curves that are fitted to a polygon depend a little on its start.
Polygon from_its_top(Polygon polygon) {
  const auto height_before = [&](std::size_t i) {
    const Vertex before = polygon[(i + polygon.size() - 1) % polygon.size()];
    return std::tuple(before.y, polygon[i].y == before.y, before.x);
  };
  std::size_t start = 0;
  for (std::size_t i = 1; i < polygon.size(); ++i) {
    if (height_before(i) < height_before(start)) start = i;
  }
  std::ranges::rotate(polygon, polygon.begin() + static_cast<std::ptrdiff_t>(start));
  return polygon;
}

}  // namespace

Polygons overlay(const Polygons& first, const Polygons& second, Rule rule) {
  std::vector<Edge> edges;
  add_edges(first, {1, 0}, edges);
  add_edges(second, {0, 1}, edges);
  std::vector<Border> borders = find_borders(untangled(std::move(edges)), rule);
  std::ranges::stable_sort(borders, {}, &Border::from);
  Polygons result;
  for (Border& border : borders) {
    if (!border.used) result.push_back(from_its_top(trace(border, borders)));
  }
  return result;
}

}  // namespace cardlathe::inline base::polygons
