#include "base/region.h"

namespace cardlathe::inline base {
namespace {

namespace clip = ClipperLib;

constexpr double kGrain = 1024;  // Whole steps to a unit.
constexpr double kFlatness = 0.06;
constexpr double kMiterLimit = 6;

clip::IntPoint to_grid(Point p) { return {std::llround(p.x * kGrain), std::llround(p.y * kGrain)}; }
Point from_grid(clip::IntPoint p) {
  return {static_cast<double>(p.X) / kGrain, static_cast<double>(p.Y) / kGrain};
}

void append_curve(clip::Path& points, Point start, const Point* p) {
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
clip::Paths flatten(const Outline& outline) {
  clip::Paths parts;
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

std::vector<Contour> from_grid(const clip::Paths& paths) {
  std::vector<Contour> contours(paths.size());
  for (std::size_t i = 0; i < paths.size(); ++i) {
    for (const clip::IntPoint point : paths[i]) contours[i].push_back(from_grid(point));
  }
  return contours;
}

clip::JoinType join_of(Corner corner) {
  return corner == Corner::sharp ? clip::jtMiter : corner == Corner::cut ? clip::jtSquare : clip::jtRound;
}

clip::EndType end_of(Cap cap) {
  return cap == Cap::butt ? clip::etOpenButt : cap == Cap::square ? clip::etOpenSquare : clip::etOpenRound;
}

void drop_specks(clip::Paths& paths, double area) {
  std::erase_if(paths,
                [&](const clip::Path& one) { return std::abs(clip::Area(one)) < area * kGrain * kGrain; });
}

// Offsetting leaves specks along curves, which a later offset would blow up.
clip::Paths offset_by(clip::ClipperOffset& offset, double distance) {
  clip::Paths paths;
  offset.Execute(paths, distance * kGrain);
  clip::CleanPolygons(paths, kFlatness * kGrain / 8);
  drop_specks(paths, 1);
  return paths;
}

}  // namespace

Region::Region(const Outline& outline, FillRule rule) {
  clip::Clipper clipper;
  clipper.AddPaths(flatten(outline), clip::ptSubject, true);
  clipper.Execute(clip::ctUnion, paths_, rule == FillRule::even_odd ? clip::pftEvenOdd : clip::pftNonZero);
}

Region Region::symmetric(const Outline& half) {
  clip::Path whole = flatten(half).front();
  for (std::size_t i = whole.size(); i-- > 0;) whole.push_back({-whole[i].X, whole[i].Y});
  return Region(clip::Paths{whole}) + Region();
}

Region Region::stroke(const Outline& line, double width, Corner corner, Cap cap) {
  clip::ClipperOffset offset(kMiterLimit, kFlatness * kGrain);
  for (const clip::Path& part : flatten(line)) {
    offset.AddPath(part, join_of(corner), part.front() == part.back() ? clip::etClosedLine : end_of(cap));
  }
  return Region(offset_by(offset, width / 2));
}

Region Region::combine(clip::ClipType operation, const Region& other) const {
  clip::Clipper clipper;
  clipper.AddPaths(paths_, clip::ptSubject, true);
  clipper.AddPaths(other.paths_, clip::ptClip, true);
  Region result;
  clipper.Execute(operation, result.paths_, clip::pftNonZero);
  return result;
}

Region Region::grown(double distance, Corner corner) const {
  clip::ClipperOffset offset(kMiterLimit, kFlatness * kGrain);
  offset.AddPaths(paths_, join_of(corner), clip::etClosedPolygon);
  return Region(offset_by(offset, distance));
}

Region Region::without_specks(double area) const {
  Region result = *this;
  drop_specks(result.paths_, area);
  return result;
}

Region Region::transformed(const Matrix& matrix) const {
  Region result = *this;
  for (clip::Path& part : result.paths_) {
    for (clip::IntPoint& point : part) point = to_grid(matrix.apply(from_grid(point)));
  }
  if (matrix.determinant() < 0) clip::ReversePaths(result.paths_);
  return result;
}

Region Region::spun(int count) const {
  Region all;
  for (int i = 0; i < count; ++i) all = all + turned(360.0 * i / count);
  return all;
}

std::vector<Contour> Region::contours() const { return from_grid(paths_); }

std::vector<Contour> flattened(const Outline& outline) { return from_grid(flatten(outline)); }

}  // namespace cardlathe::inline base
