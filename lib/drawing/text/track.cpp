#include "drawing/text/track.h"

namespace cardlathe::text {

Track::Track(const Outline& outline) {
  const int pieces = outline.verbs().size() < 1000 ? 128 : 2;
  Point start;
  Point pen;
  outline.for_each([&](Outline::Verb verb, const Point* p) {
    if (verb == Outline::Verb::move) start = pen = p[0];
    const Point from = pen;
    for (int i = 1; verb == Outline::Verb::curve && i < pieces; ++i) {
      const double t = 1.0 * i / pieces;
      const double s = 1 - t;
      const Point next =
          from * (s * s * s) + p[0] * (3 * s * s * t) + p[1] * (3 * s * t * t) + p[2] * (t * t * t);
      add(pen, next);
      pen = next;
    }
    const Point end = verb == Outline::Verb::close ? start : p[Outline::point_count(verb) - 1];
    add(pen, end);
    pen = end;
  });
}

void Track::add(Point from, Point to) {
  const Point step = to - from;
  const double step_length = std::sqrt(step.x * step.x + step.y * step.y);
  if (step_length > 0 && std::isfinite(step_length))
    steps_.push_back({from, to, step_length, length() + step_length});
}

std::optional<Matrix> Track::frame_at(double distance) const {
  const auto step = std::ranges::lower_bound(steps_, distance, {}, &Step::end_distance);
  if (!(distance >= 0) || step == steps_.end()) return std::nullopt;
  const Point onwards = (step->to - step->from) * (1 / step->length);
  const Point at = step->to - onwards * (step->end_distance - distance);
  return Matrix{onwards.x, onwards.y, -onwards.y, onwards.x, at.x, at.y};
}

std::vector<double> Track::crossings_at(double y) const {
  std::vector<double> crossings;
  for (const auto& [from, to, step_length, end_distance] : steps_) {
    if ((from.y <= y) != (to.y <= y))
      crossings.push_back(from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y));
  }
  std::ranges::sort(crossings);
  return crossings;
}

std::pair<double, double> Track::span_at(double y) const {
  const std::vector<double> crossings = crossings_at(y);
  return crossings.size() < 2 ? std::pair(0.0, 0.0) : std::pair(crossings[0], crossings[1]);
}

}  // namespace cardlathe::text
