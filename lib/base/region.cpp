#include "base/region.h"

#include <algorithm>
#include <cmath>

namespace cardlathe::inline base {
namespace {

using polygons::overlay;
using polygons::Polygon;
using polygons::Polygons;
using polygons::Vertex;

constexpr double kGrain = 1024;  // Whole steps to a unit.
constexpr double kFlatness = 0.06;

Vertex to_grid(Point p) { return Vertex::near(p * kGrain); }
Point from_grid(Vertex v) { return v.point() * (1 / kGrain); }

void append_curve(Polygon& points, Point start, const Point* p) {
  const double bend = std::max(length(start - p[0] * 2 + p[1]), length(p[0] - p[1] * 2 + p[2]));
  const double speed = 3 * std::max({length(p[0] - start), length(p[1] - p[0]), length(p[2] - p[1])});
  const int pieces =
      1 + static_cast<int>(std::max(std::sqrt(0.75 * bend / kFlatness), speed / kLongestCurvePiece));
  for (int i = 1; i <= pieces; ++i) {
    const double t = static_cast<double>(i) / pieces;
    const double u = 1 - t;
    points.push_back(
        to_grid(start * (u * u * u) + p[0] * (3 * u * u * t) + p[1] * (3 * u * t * t) + p[2] * (t * t * t)));
  }
}

// A closed part ends on its first point.
Polygons flatten(const Outline& outline) {
  Polygons parts;
  outline.for_each([&](Outline::Verb verb, const Point* p) {
    switch (verb) {
      case Outline::Verb::move: parts.push_back({to_grid(*p)}); break;
      case Outline::Verb::line: parts.back().push_back(to_grid(*p)); break;
      case Outline::Verb::curve: append_curve(parts.back(), from_grid(parts.back().back()), p); break;
      case Outline::Verb::close: parts.back().push_back(parts.back().front()); break;
    }
  });
  return parts;
}

std::vector<Contour> from_grid(const Polygons& paths) {
  std::vector<Contour> contours(paths.size());
  for (std::size_t i = 0; i < paths.size(); ++i) {
    for (const Vertex point : paths[i]) contours[i].push_back(from_grid(point));
  }
  return contours;
}

double area_of(const Polygon& polygon) {
  double twice = 0;
  for (std::size_t i = 2; i < polygon.size(); ++i) {
    const Point a = from_grid(polygon[i - 1] - polygon[0]);
    const Point b = from_grid(polygon[i] - polygon[0]);
    twice += a.x * b.y - a.y * b.x;
  }
  return std::abs(twice) / 2;
}

// Whether they make a triangle too thin to matter.
bool in_line(Vertex a, Vertex b, Vertex c) {
  const double longest =
      std::max({length(from_grid(b - a)), length(from_grid(c - b)), length(from_grid(a - c))});
  return 2 * area_of({a, b, c}) <= longest * kFlatness / 8;
}

Polygon without_needless_corners(const Polygon& polygon) {
  Polygon kept{polygon.back()};
  for (std::size_t i = 0; i + 1 < polygon.size(); ++i) {
    while (kept.size() > 1 && in_line(kept.end()[-2], kept.back(), polygon[i])) kept.pop_back();
    kept.push_back(polygon[i]);
  }
  // The walk began one corner early, so that the first corner was judged like the others.
  if (kept.size() > 1 && kept[1] == polygon.front()) std::ranges::rotate(kept, kept.begin() + 1);
  while (kept.size() > 2) {
    if (in_line(kept.end()[-2], kept.back(), kept.front())) {
      kept.pop_back();
    } else if (in_line(kept.back(), kept[0], kept[1])) {
      kept.erase(kept.begin());
    } else {
      break;
    }
  }
  return kept;
}

// Offsetting leaves specks along curves, which a later offset would blow up.
Polygons tidied(Polygons edge) {
  for (Polygon& polygon : edge) polygon = without_needless_corners(polygon);
  std::erase_if(edge, [](const Polygon& polygon) { return area_of(polygon) < 1; });
  return edge;
}

bool in_either(int first, int second) { return first != 0 || second != 0; }
bool in_both(int first, int second) { return first != 0 && second != 0; }
bool in_first_only(int first, int second) { return first != 0 && second == 0; }
bool is_odd(int first, int /*second*/) { return first % 2 != 0; }

}  // namespace

Region::Region(const Outline& outline, FillRule rule)
    : edge_(overlay(flatten(outline), {}, rule == FillRule::even_odd ? is_odd : in_either)) {}

Region Region::symmetric(const Outline& half) {
  Polygon whole = flatten(half).front();
  for (std::size_t i = whole.size(); i-- > 0;) whole.push_back({-whole[i].x, whole[i].y});
  return Region(overlay({whole}, {}, in_either));
}

Region Region::stroke(const Outline& line, double width, Corner corner, Cap cap) {
  return Region(
      tidied(polygons::thickened(flatten(line), {width / 2 * kGrain, corner, kFlatness * kGrain}, cap)));
}

Region Region::operator+(const Region& other) const { return Region(overlay(edge_, other.edge_, in_either)); }
Region Region::operator-(const Region& other) const {
  return Region(overlay(edge_, other.edge_, in_first_only));
}
Region Region::operator&(const Region& other) const { return Region(overlay(edge_, other.edge_, in_both)); }

Region Region::grown(double distance, Corner corner) const {
  return Region(tidied(polygons::grown(edge_, {distance * kGrain, corner, kFlatness * kGrain})));
}

Region Region::without_specks(double area) const {
  Region result = *this;
  std::erase_if(result.edge_, [&](const Polygon& polygon) { return area_of(polygon) < area; });
  return result;
}

Region Region::transformed(const Matrix& matrix) const {
  Region result = *this;
  for (Polygon& part : result.edge_) {
    for (Vertex& point : part) point = to_grid(matrix.apply(from_grid(point)));
    if (matrix.determinant() < 0) std::ranges::reverse(part);
  }
  return result;
}

Region Region::spun(int count) const {
  Region all;
  for (int i = 0; i < count; ++i) all = all + turned(360.0 * i / count);
  return all;
}

std::vector<Contour> Region::contours() const { return from_grid(edge_); }

std::vector<Contour> flattened(const Outline& outline) { return from_grid(flatten(outline)); }

}  // namespace cardlathe::inline base
