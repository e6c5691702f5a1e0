#include "output/print/rim.h"

#include "base/cache.h"

namespace cardlathe::print {
namespace {

// How far a mirror may stray from a curved edge.
constexpr double kFlatness = 0.15;
// Shapes that only meet show a hairline, so each reaches this far beneath its neighbour.
constexpr double kSeam = 0.1;
// The cosine of the sharpest turn at which two mirrors meet without a gap.
constexpr double kGentleTurn = 0.49;
constexpr std::size_t kCacheBytes = 2 << 20;

double cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }
Point unit(Point p) { return p * (1 / length(p)); }

// The corners of a closed line, leaving out those that a straight side passes closely.
std::vector<Point> corners_of(const scene::Polyline& line) {
  const auto is_straight = [&](std::size_t from, std::size_t to) {
    const Point side = line[to] - line[from];
    for (std::size_t i = from + 1; i < to; ++i) {
      const Point offset = line[i] - line[from];
      const double along = std::clamp(dot(offset, side) / std::max(dot(side, side), 1e-12), 0.0, 1.0);
      if (length(offset - side * along) > kFlatness) return false;
    }
    return true;
  };
  std::vector<Point> corners;
  for (std::size_t from = 0; from + 1 < line.size();) {
    std::size_t to = from + 1;
    while (to + 1 < line.size() && is_straight(from, to + 1)) ++to;
    if (line[to] != line[from]) corners.push_back(line[from]);
    from = to;
  }
  return corners;
}

double signed_area(const scene::Polyline& line) {
  double twice = 0;
  for (std::size_t i = 1; i < line.size(); ++i) twice += cross(line[i - 1], line[i]);
  return twice / 2;
}

// Takes the origin to `at`, and the unit vectors to `x` and `y`.
Matrix frame(Point at, Point x, Point y) { return {x.x, x.y, y.x, y.y, at.x, at.y}; }

// The corners run clockwise around the piece.
void add_facets(const std::vector<Point>& corners, double depth, std::vector<Facet>& facets) {
  const std::size_t count = corners.size();
  if (count < 3) return;
  const auto direction = [&](std::size_t i) { return unit(corners[(i + 1) % count] - corners[i % count]); };
  const auto outwards = [](Point along) { return Point{along.y, -along.x}; };
  // How far a side must run on, for each unit of depth, to meet the next.
  const auto mitre = [&](Point before, Point after) {
    const double cosine = std::max(dot(before, after), kGentleTurn);
    return cross(before, after) > 0 ? std::sqrt(std::max(1 - cosine, 0.0) / (1 + cosine)) : 0;
  };
  // The ground inside a sharp corner fills the wedge that the mirrors leave outside it.
  for (std::size_t i = 0; i < count; ++i) {
    const Point before = direction(i + count - 1);
    const Point after = direction(i);
    if (cross(before, after) < 1e-3 || dot(before, after) >= kGentleTurn) continue;
    const Matrix inside = frame(corners[i], before * -1, after);
    const double reach = std::min(1 / cross(before, after), 8.0);
    const Outline wedge = Outline::rectangle(Box::of({depth, depth}).grown(kSeam))
                              .transformed(inside * Matrix::scale(reach, reach));
    const auto spread_between = [&](Point from, Point to) {
      facets.push_back({frame(corners[i], from, to) * inside.inverse(), wedge});
    };
    // Near a tip, the piece is too thin for the mirrors beside it as well.
    if (dot(before, after) < -0.01) {
      spread_between(before * -1, outwards(before));
      spread_between(outwards(after), after);
    }
    spread_between(outwards(after), outwards(before));
  }
  for (std::size_t i = 0; i < count; ++i) {
    const Point along = direction(i);
    const double end = length(corners[(i + 1) % count] - corners[i]) + kSeam;
    const Matrix inside = frame(corners[i], along, outwards(along) * -1);
    const Outline source =
        Outline::polygon({{-kSeam, -2 * kSeam},
                          {end, -2 * kSeam},
                          {end + depth * mitre(along, direction(i + 1)), depth},
                          {-kSeam - depth * mitre(direction(i + count - 1), along), depth}});
    facets.push_back(
        {frame(corners[i], along, outwards(along)) * inside.inverse(), source.transformed(inside)});
  }
}

Rim make_rim(const scene::Cut& cut, double drawn, double wanted) {
  const Outline outer = cut.grown(wanted);
  Rim rim{.kept = cut.grown(std::min(drawn, wanted)),
          .outer = scene::make_cut(scene::Cut::Kind::path, cut.size, 0, outer)};
  if (wanted <= drawn) return rim;
  const Outline inner = cut.grown(drawn - kSeam);
  // A circle's mirror image runs the other way round, and keeps its curves.
  rim.ring = cut.kind == scene::Cut::Kind::circle
                 ? Outline(outer).append(inner, {-1, 0, 0, 1, cut.size.width, 0})
                 : scene::area_between(outer, inner);
  // The chord of a hollow curve lies outside it, where nothing need be drawn.
  const double inset = cut.kind == scene::Cut::Kind::path ? kSeam + kFlatness : kSeam;
  const std::vector<scene::Polyline> lines = scene::polylines_of(cut.grown(drawn - inset));
  double area = 0;
  for (const scene::Polyline& line : lines) area += signed_area(line);
  for (const scene::Polyline& line : lines) {
    std::vector<Point> corners = corners_of(line);
    if (area < 0) std::ranges::reverse(corners);
    add_facets(corners, wanted - drawn + inset + 2 * kFlatness, rim.facets);
  }
  return rim;
}

}  // namespace

std::shared_ptr<const Rim> rim_of(const scene::Cut& cut, double drawn, double wanted) {
  static Cache<Rim> cache(kCacheBytes, [](const Rim& rim) {
    return 4 * rim.ring.points().size() * sizeof(Point) + 2 * rim.facets.size() * sizeof(Facet);
  });
  return cache.get(hash_of(cut.hash, drawn, wanted), [&] { return make_rim(cut, drawn, wanted); });
}

}  // namespace cardlathe::print
