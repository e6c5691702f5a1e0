// A path of lines and cubic curves.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/geometry.h"

namespace cardlathe::inline base {

enum class FillRule { nonzero, even_odd };

class Outline {
 public:
  enum class Verb : std::uint8_t { move, line, curve, close };
  static constexpr int point_count(Verb verb) {
    return verb == Verb::curve ? 3 : verb == Verb::close ? 0 : 1;
  }

  // All three run clockwise. The radius is at most half the shorter side.
  static Outline rectangle(const Box& box, double radius = 0);
  static Outline ellipse(const Box& box);
  static Outline polygon(const std::vector<Point>& corners);

  // Makes room for so many segments, as curves.
  void reserve(std::size_t segments);
  Outline& move_to(Point point);
  Outline& line_to(Point point);
  Outline& curve_to(Point first, Point second, Point end);
  // Continues along an ellipse, which is the unit circle under `frame`, from `start` through `sweep` radians.
  Outline& arc(const Matrix& frame, double start, double sweep);
  Outline& close();
  Outline& append(const Outline& other, const Matrix& transform = {});

  Outline transformed(const Matrix& transform) const { return Outline().append(*this, transform); }
  // Tight: curves count, not their control points.
  Box bounds() const;
  // The box, if this is one upright rectangle.
  std::optional<Box> as_box() const;

  bool operator==(const Outline&) const = default;
  bool empty() const { return verbs_.empty(); }
  const std::vector<Verb>& verbs() const { return verbs_; }
  const std::vector<Point>& points() const { return points_; }

  // Calls `visit(verb, points)` for each segment.
  template <class Visit>
  void for_each(Visit&& visit) const {
    const Point* point = points_.data();
    for (const Verb verb : verbs_) {
      visit(verb, point);
      point += point_count(verb);
    }
  }

 private:
  std::vector<Verb> verbs_;
  std::vector<Point> points_;
};

}  // namespace cardlathe::inline base
