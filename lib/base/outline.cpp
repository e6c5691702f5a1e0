#include "base/outline.h"

#include <limits>

namespace cardlathe::inline base {
namespace {

constexpr double kQuarter = std::numbers::pi / 2;

struct Range {
  double low = std::numeric_limits<double>::infinity();
  double high = -std::numeric_limits<double>::infinity();

  void add(double value) {
    low = std::min(low, value);
    high = std::max(high, value);
  }

  // A cubic's extremes lie at its ends and where its derivative is 0.
  void add_curve(double p0, double p1, double p2, double p3) {
    add(p3);
    // A curve stays between its control points.
    if (std::min(p1, p2) >= low && std::max(p1, p2) <= high) return;
    const auto add_at = [&](double t) {
      const double u = 1 - t;
      if (t > 0 && t < 1) add(u * u * u * p0 + 3 * u * u * t * p1 + 3 * u * t * t * p2 + t * t * t * p3);
    };
    const double a = p3 - 3 * p2 + 3 * p1 - p0;
    const double b = 2 * (p2 - 2 * p1 + p0);
    const double c = p1 - p0;
    const double discriminant = b * b - 4 * a * c;
    if (discriminant < 0) return;
    const double q = -(b + std::copysign(std::sqrt(discriminant), b)) / 2;
    if (a != 0) add_at(q / a);
    if (q != 0) add_at(c / q);
  }
};

}  // namespace

Outline Outline::rectangle(const Box& box, double radius) {
  const double r = std::min({radius, box.width / 2, box.height / 2});
  if (!(r > 0)) {
    return polygon(
        {{box.x, box.y}, {box.right(), box.y}, {box.right(), box.bottom()}, {box.x, box.bottom()}});
  }
  const Box centers = box.grown(-r);
  const auto circle = [&](double x, double y) { return Matrix{r, 0, 0, r, x, y}; };
  Outline outline;
  outline.reserve(10);
  outline.move_to({centers.x, box.y}).line_to({centers.right(), box.y});
  outline.arc(circle(centers.right(), centers.y), -kQuarter, kQuarter)
      .line_to({box.right(), centers.bottom()});
  outline.arc(circle(centers.right(), centers.bottom()), 0, kQuarter).line_to({centers.x, box.bottom()});
  outline.arc(circle(centers.x, centers.bottom()), kQuarter, kQuarter).line_to({box.x, centers.y});
  outline.arc(circle(centers.x, centers.y), 2 * kQuarter, kQuarter).close();
  return outline;
}

Outline Outline::ellipse(const Box& box) {
  const Point center = box.center();
  Outline outline;
  outline.move_to({box.right(), center.y});
  outline.arc({box.width / 2, 0, 0, box.height / 2, center.x, center.y}, 0, 4 * kQuarter).close();
  return outline;
}

Outline Outline::polygon(const std::vector<Point>& corners) {
  Outline outline;
  if (corners.empty()) return outline;
  outline.points_ = corners;
  outline.verbs_.assign(corners.size() + 1, Verb::line);
  outline.verbs_.front() = Verb::move;
  outline.verbs_.back() = Verb::close;
  return outline;
}

void Outline::reserve(std::size_t segments) {
  verbs_.reserve(segments);
  points_.reserve(3 * segments);
}

Outline& Outline::move_to(Point point) {
  verbs_.push_back(Verb::move);
  points_.push_back(point);
  return *this;
}

Outline& Outline::line_to(Point point) {
  verbs_.push_back(empty() ? Verb::move : Verb::line);
  points_.push_back(point);
  return *this;
}

Outline& Outline::curve_to(Point first, Point second, Point end) {
  if (empty()) move_to(first);
  verbs_.push_back(Verb::curve);
  points_.insert(points_.end(), {first, second, end});
  return *this;
}

Outline& Outline::arc(const Matrix& frame, double start, double sweep) {
  if (!std::isfinite(sweep)) return *this;
  const int pieces = static_cast<int>(std::clamp(std::ceil(std::abs(sweep) / kQuarter - 1e-9), 1.0, 4.0));
  const double step = sweep / pieces;
  const double handle = 4.0 / 3 * std::tan(step / 4);
  for (int i = 0; i < pieces; ++i) {
    const Point from{std::cos(start + i * step), std::sin(start + i * step)};
    const Point to{std::cos(start + (i + 1) * step), std::sin(start + (i + 1) * step)};
    curve_to(frame.apply(from + Point{-from.y, from.x} * handle),
             frame.apply(to - Point{-to.y, to.x} * handle), frame.apply(to));
  }
  return *this;
}

Outline& Outline::close() {
  if (!empty()) verbs_.push_back(Verb::close);
  return *this;
}

Outline& Outline::append(const Outline& other, const Matrix& transform) {
  verbs_.insert(verbs_.end(), other.verbs_.begin(), other.verbs_.end());
  if (points_.empty()) points_.reserve(other.points_.size());
  for (const Point point : other.points_) points_.push_back(transform.apply(point));
  return *this;
}

Box Outline::bounds() const {
  if (empty()) return {};
  Range x;
  Range y;
  Point start;
  Point current;
  for_each([&](Verb verb, const Point* p) {
    if (verb == Verb::curve) {
      x.add_curve(current.x, p[0].x, p[1].x, p[2].x);
      y.add_curve(current.y, p[0].y, p[1].y, p[2].y);
      current = p[2];
      return;
    }
    if (verb == Verb::move) start = *p;
    current = verb == Verb::close ? start : *p;
    x.add(current.x);
    y.add(current.y);
  });
  return Box::between(x.low, y.low, x.high, y.high);
}

std::optional<Box> Outline::as_box() const {
  if (verbs_.size() != 5 || points_.size() != 4 || verbs_.back() != Verb::close) return std::nullopt;
  if (std::count(verbs_.begin(), verbs_.end(), Verb::line) != 3) return std::nullopt;
  const std::vector<Point>& p = points_;
  const bool across_first = p[0].y == p[1].y && p[1].x == p[2].x && p[2].y == p[3].y && p[3].x == p[0].x;
  const bool down_first = p[0].x == p[1].x && p[1].y == p[2].y && p[2].x == p[3].x && p[3].y == p[0].y;
  if (!across_first && !down_first) return std::nullopt;
  return bounds();
}

}  // namespace cardlathe::inline base
