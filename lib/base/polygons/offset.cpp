// Offsets by winding numbers, after Chen and McMains: each edge is moved out, the gaps at the corners are
// bridged, and the result is what this tangle winds round clockwise.
#include <algorithm>
#include <cmath>
#include <numbers>

#include "base/polygons/polygons.h"

namespace cardlathe::inline base::polygons {
namespace {

using std::numbers::pi;

// A sharp corner that would reach further than this many times the distance is cut.
constexpr double kMiterLimit = 6;

Point clockwise(Point p) { return {-p.y, p.x}; }

Point outward(Vertex from, Vertex to) {
  const Point along = (to - from).point();
  return clockwise(along) * (-1 / length(along));
}

// Lays a polygon beside another, corner by corner. `in` and `out` are the outward normals of a corner's
// edges.
class Tracer {
 public:
  explicit Tracer(const Offset& offset)
      : distance_(offset.distance),
        arc_step_(2 * std::acos(1 - std::min(offset.flatness / std::abs(offset.distance), 0.25))) {}

  void turn(Vertex at, Point in, Point out, Corner corner) {
    const double sine = dot(clockwise(in), out);
    const double cosine = dot(in, out);
    if (std::abs(sine * distance_) < 1 && cosine > 0) {
      add(at, in);
    } else if (sine * distance_ < 0) {
      // The moved edges overlap. A way round by the corner itself keeps the overlap's winding right.
      for (const Point normal : {in, Point(), out}) add(at, normal);
    } else if (corner == Corner::sharp && 1 + cosine >= 2 / (kMiterLimit * kMiterLimit)) {
      add(at, (in + out) * (1 / (1 + cosine)));
    } else {
      bridge(at, in, out, std::copysign(std::atan2(sine, cosine), distance_), corner == Corner::round);
    }
  }

  void turn_back(Vertex at, Point in, Cap cap) {
    if (cap == Cap::butt) {
      for (const Point normal : {in, in * -1}) add(at, normal);
    } else {
      bridge(at, in, in * -1, pi, cap == Cap::round);
    }
  }

  Polygon finish() { return std::move(polygon_); }

 private:
  void add(Vertex at, Point normal) { polygon_.push_back(Vertex::near(at.point() + normal * distance_)); }

  // By an arc, or by the one line that touches the arc's middle.
  void bridge(Vertex at, Point in, Point out, double angle, bool round) {
    if (round) {
      const long steps = std::max(std::lround(std::abs(angle) / arc_step_), 1L);
      for (long i = 0; i < steps; ++i) {
        const double swept = std::copysign(static_cast<double>(i) * arc_step_, angle);
        add(at, in * std::cos(swept) + clockwise(in) * std::sin(swept));
      }
      add(at, out);
    } else {
      const double reach = std::tan(angle / 4);
      add(at, in + clockwise(in) * reach);
      add(at, out - clockwise(out) * reach);
    }
  }

  double distance_;
  double arc_step_;
  Polygon polygon_;
};

Polygon beside_loop(const Polygon& loop, const Offset& offset) {
  Tracer tracer(offset);
  Point in = outward(loop.back(), loop.front());
  for (std::size_t i = 0; i < loop.size(); ++i) {
    const Point out = outward(loop[i], loop[(i + 1) % loop.size()]);
    tracer.turn(loop[i], in, out, offset.corner);
    in = out;
  }
  return tracer.finish();
}

// Up one side and down the other.
Polygon around_line(Polygon line, const Offset& offset, Cap cap) {
  Tracer tracer(offset);
  for (const double side : {1, -1}) {
    Point in = line.size() > 1 ? outward(line[0], line[1]) : Point{side, 0};
    for (std::size_t i = 1; i + 1 < line.size(); ++i) {
      const Point out = outward(line[i], line[i + 1]);
      tracer.turn(line[i], in, out, offset.corner);
      in = out;
    }
    tracer.turn_back(line.back(), in, cap);
    std::ranges::reverse(line);
  }
  return tracer.finish();
}

Polygon without_repeats(Polygon line) {
  line.erase(std::ranges::unique(line).begin(), line.end());
  return line;
}

Polygons wound_clockwise(const Polygons& tangle) {
  return overlay(tangle, {}, [](int winding, int) { return winding > 0; });
}

}  // namespace

Polygons grown(const Polygons& area, const Offset& offset) {
  Polygons tangle;
  for (const Polygon& polygon : area) {
    Polygon loop = without_repeats(polygon);
    if (loop.size() > 1 && loop.front() == loop.back()) loop.pop_back();
    if (loop.size() > 2) tangle.push_back(beside_loop(loop, offset));
  }
  return wound_clockwise(tangle);
}

Polygons thickened(const Polygons& lines, const Offset& offset, Cap cap) {
  Polygons tangle;
  for (const Polygon& given : lines) {
    Polygon line = without_repeats(given);
    if (line.size() > 1 && line.front() == line.back()) {
      line.pop_back();
      tangle.push_back(beside_loop(line, offset));
      std::ranges::reverse(line);
      tangle.push_back(beside_loop(line, offset));
    } else if (!line.empty()) {
      tangle.push_back(around_line(std::move(line), offset, cap));
    }
  }
  return wound_clockwise(tangle);
}

}  // namespace cardlathe::inline base::polygons
