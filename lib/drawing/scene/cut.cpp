#include "drawing/scene/cut.h"

#include "base/cache.h"
#include "base/region.h"

namespace cardlathe::scene {
namespace {

// A Region's curves are as fine as a drawing some hundreds of units across needs.
constexpr double kUnitsPerMm = 10;
constexpr Matrix kToUnits{kUnitsPerMm, 0, 0, kUnitsPerMm, 0, 0};
constexpr std::size_t kCacheBytes = 2 << 20;

Region region_of(const Outline& outline, FillRule rule = FillRule::nonzero) {
  return Region(outline.transformed(kToUnits), rule);
}

Outline outline_of(const Region& region) {
  Outline outline;
  for (const Contour& contour : region.contours())
    outline.append(Outline::polygon(contour), kToUnits.inverse());
  return outline;
}

Outline hexagon(Size size, bool flat) {
  std::vector<Point> corners = {{0.5, 0}, {1, 0.25}, {1, 0.75}, {0.5, 1}, {0, 0.75}, {0, 0.25}};
  if (flat) corners = {{0.25, 0}, {0.75, 0}, {1, 0.5}, {0.75, 1}, {0.25, 1}, {0, 0.5}};
  return Outline::polygon(corners).transformed(Matrix::onto(Box::of(size)));
}

std::vector<Outline> parts_of(const Outline& path) {
  std::vector<Outline> parts;
  path.for_each([&](Outline::Verb verb, const Point* p) {
    switch (verb) {
      case Outline::Verb::move: parts.emplace_back().move_to(*p); break;
      case Outline::Verb::line: parts.back().line_to(*p); break;
      case Outline::Verb::curve: parts.back().curve_to(p[0], p[1], p[2]); break;
      case Outline::Verb::close: parts.back().close(); break;
    }
  });
  return parts;
}

// Each closed line is cut, so one within another makes a hole. If none is closed, all are meant to be.
void take_path(const Outline& path, Cut& cut) {
  const auto has_close = [](const Outline& part) { return part.verbs().back() == Outline::Verb::close; };
  const auto is_closed = [&](const Outline& part) {
    return has_close(part) || length(part.points().back() - part.points().front()) < 1e-3;
  };
  std::vector<Outline> parts = parts_of(path);
  std::erase_if(parts, [](const Outline& part) { return part.points().size() < 2; });
  const bool any_closed = std::ranges::any_of(parts, is_closed);
  int loops = 0;
  for (Outline& part : parts) {
    if (any_closed && !is_closed(part)) {
      cut.slits.append(part);
    } else {
      cut.edge.append(has_close(part) ? part : part.close());
      ++loops;
    }
  }
  if (loops > 1) cut.edge = outline_of(region_of(cut.edge, FillRule::even_odd));
}

// Rounding takes away what is narrower than its circle, so it is lessened until the piece holds together.
Outline with_round_corners(const Outline& edge, double radius) {
  constexpr double kLeastRadius = 0.01;
  const Region sharp = region_of(edge);
  while (radius >= kLeastRadius) {
    const Region rounded = sharp.opened(radius * kUnitsPerMm, Corner::round);
    if (rounded.contours().size() == sharp.contours().size()) return outline_of(rounded);
    radius *= 0.8;
  }
  return edge;
}

void add_to(Hasher& hasher, const Outline& outline) {
  hasher.add(outline.verbs().size());
  for (const Outline::Verb verb : outline.verbs()) hasher.add(verb);
  for (const Point point : outline.points()) hasher.add(point);
}

Cut completed(Cut cut, const Hash& hash) {
  cut.hash = hash;
  if (!cut.is_whole()) cut.contours = polylines_of(cut.edge);
  return cut;
}

// Every card of a deck asks for the same few.
Cache<Cut>& cuts() {
  static Cache<Cut> cache(kCacheBytes, [](const Cut& cut) {
    std::size_t points = cut.edge.points().size() + cut.slits.points().size() + cut.folds.points().size();
    for (const Polyline& contour : cut.contours) points += contour.size();
    return points * sizeof(Point);
  });
  return cache;
}

}  // namespace

Outline Cut::grown(double distance) const {
  if (distance == 0) return edge;
  if (kind == Kind::circle) {
    const Box box = edge.bounds().grown(distance);
    return box.empty() ? Outline() : Outline::ellipse(box);
  }
  return outline_of(
      region_of(edge).grown(distance * kUnitsPerMm, kind == Kind::path ? Corner::round : Corner::sharp));
}

double Cut::distance_to(Point point) const {
  if (is_whole()) return std::max({-point.x, -point.y, point.x - size.width, point.y - size.height});
  double least_square = HUGE_VAL;
  bool inside = false;
  for (const Polyline& contour : contours) {
    for (std::size_t i = 1; i < contour.size(); ++i) {
      const Point from = contour[i - 1] - point;
      const Point to = contour[i] - point;
      const Point along = to - from;
      const Point nearest =
          from + along * std::clamp(-dot(from, along) / std::max(dot(along, along), 1e-12), 0.0, 1.0);
      least_square = std::min(least_square, dot(nearest, nearest));
      if ((from.y > 0) != (to.y > 0) && from.x - from.y * along.x / along.y > 0) inside = !inside;
    }
  }
  return inside ? -std::sqrt(least_square) : std::sqrt(least_square);
}

CutRef make_cut(Cut::Kind kind, Size size, double radius, const Outline& path, Outline folds) {
  Hasher hasher;
  add_to(hasher.add(kind, size, radius), path);
  add_to(hasher, folds);
  const Hash hash = hasher.finish();
  return cuts().get(hash, [&] {
    Cut cut{.kind = kind, .size = size, .folds = std::move(folds)};
    switch (kind) {
      case Cut::Kind::rectangle: cut.edge = Outline::rectangle(Box::of(size), radius); break;
      case Cut::Kind::circle: cut.edge = Outline::ellipse(Box::of(size)); break;
      case Cut::Kind::hex:
      case Cut::Kind::hex_flat: cut.edge = hexagon(size, kind == Cut::Kind::hex_flat); break;
      case Cut::Kind::path: take_path(path, cut); break;
    }
    if (radius > 0 && cut.is_shaped() && kind != Cut::Kind::circle)
      cut.edge = with_round_corners(cut.edge, std::min({radius, size.width, size.height}));
    return completed(std::move(cut), hash);
  });
}

CutRef transformed(const Cut& cut, Size size, const Matrix& transform) {
  const Hash hash = hash_of(cut.hash, size, transform);
  return cuts().get(hash, [&] {
    Cut::Kind kind = cut.kind;
    if (transform.xx == 0 && kind == Cut::Kind::hex) {
      kind = Cut::Kind::hex_flat;
    } else if (transform.xx == 0 && kind == Cut::Kind::hex_flat) {
      kind = Cut::Kind::hex;
    }
    return completed({kind, size, cut.edge.transformed(transform), cut.slits.transformed(transform),
                      cut.folds.transformed(transform)},
                     hash);
  });
}

CutRef mirrored(const Cut& cut) { return transformed(cut, cut.size, {-1, 0, 0, 1, cut.size.width, 0}); }

std::vector<Polyline> polylines_of(const Outline& outline) {
  std::vector<Polyline> lines = flattened(outline.transformed(kToUnits));
  for (Polyline& line : lines) {
    for (Point& point : line) point = point * (1 / kUnitsPerMm);
  }
  return lines;
}

Outline area_between(const Outline& outer, const Outline& inner) {
  return outline_of(region_of(outer) - region_of(inner));
}

}  // namespace cardlathe::scene
