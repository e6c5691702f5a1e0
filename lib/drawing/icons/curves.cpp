#include "drawing/icons/curves.h"

#include <array>
#include <span>

namespace cardlathe::icons {
namespace {

constexpr double kTolerance = 0.25;
constexpr double kShortestEdge = 0.3;
constexpr double kCornerCosine = 0.94;  // A turn of 20 degrees.
constexpr int kRefinements = 6;

using Cubic = std::array<Point, 4>;

Point unit(Point p) { return p * (1 / length(p)); }

struct Vertex {
  Point point;
  Point in;  // The directions in which the edge arrives and leaves.
  Point out;
  bool ends_run = false;  // It is a corner, or a straight line ends here.
};

std::vector<Vertex> find_vertices(const Contour& contour) {
  std::vector<Vertex> vertices;
  for (const Point point : contour) {
    if (vertices.empty() || length(point - vertices.back().point) > kShortestEdge)
      vertices.push_back({point});
  }
  while (vertices.size() > 1 && length(vertices.back().point - vertices[0].point) <= kShortestEdge)
    vertices.pop_back();
  const std::size_t count = vertices.size();
  if (count < 3) return {};
  for (std::size_t i = 0; i < count; ++i) {
    Vertex& vertex = vertices[i];
    const Point before = vertex.point - vertices[(i + count - 1) % count].point;
    const Point after = vertices[(i + 1) % count].point - vertex.point;
    vertex.in = unit(before);
    vertex.out = unit(after);
    vertex.ends_run = dot(vertex.in, vertex.out) < kCornerCosine ||
                      std::max(length(before), length(after)) > 1.5 * kLongestCurvePiece;
    if (!vertex.ends_run)
      vertex.in = vertex.out = unit(vertex.in * length(after) + vertex.out * length(before));
  }
  return vertices;
}

std::array<double, 4> weights(double t) {
  const double u = 1 - t;
  return {u * u * u, 3 * u * u * t, 3 * u * t * t, t * t * t};
}

Point point_at(const Cubic& c, double t) {
  const auto w = weights(t);
  return c[0] * w[0] + c[1] * w[1] + c[2] * w[2] + c[3] * w[3];
}

Point velocity_at(const Cubic& c, double t) {
  const double u = 1 - t;
  return (c[1] - c[0]) * (3 * u * u) + (c[2] - c[1]) * (6 * u * t) + (c[3] - c[2]) * (3 * t * t);
}

// The handles, along the run's end directions, that bring the curve at `times` nearest to its vertices.
std::optional<Cubic> least_squares(std::span<const Vertex> run, const std::vector<double>& times,
                                   double span) {
  const Vertex& first = run.front();
  const Vertex& last = run.back();
  Matrix normal{0, 0, 0, 0};
  Point pull;
  for (std::size_t i = 0; i < run.size(); ++i) {
    const auto w = weights(times[i]);
    const Point a = first.out * w[1];
    const Point b = last.in * -w[2];
    const Point rest = run[i].point - first.point * (w[0] + w[1]) - last.point * (w[2] + w[3]);
    normal = {normal.xx + dot(a, a), normal.yx + dot(a, b), normal.xy + dot(a, b), normal.yy + dot(b, b)};
    pull = pull + Point{dot(a, rest), dot(b, rest)};
  }
  if (normal.determinant() < 1e-9) return std::nullopt;
  const Point handles = normal.inverse().apply(pull);
  if (std::min(handles.x, handles.y) <= 0 || handles.x + handles.y > span) return std::nullopt;
  return Cubic{first.point, first.point + first.out * handles.x, last.point - last.in * handles.y,
               last.point};
}

std::optional<Cubic> fit_one(std::span<const Vertex> run) {
  std::vector<double> times(run.size());
  for (std::size_t i = 1; i < run.size(); ++i)
    times[i] = times[i - 1] + length(run[i].point - run[i - 1].point);
  const double span = times.back();
  for (double& time : times) time /= span;
  for (int round = 0; round < kRefinements; ++round) {
    const std::optional<Cubic> curve = least_squares(run, times, span);
    if (!curve) break;
    double worst = 0;
    for (std::size_t i = 1; i + 1 < run.size(); ++i) {
      const Point velocity = velocity_at(*curve, times[i]);
      const double step = dot(run[i].point - point_at(*curve, times[i]), velocity) / dot(velocity, velocity);
      times[i] = std::clamp(times[i] + step, 0.0, 1.0);
      worst = std::max(worst, length(run[i].point - point_at(*curve, times[i])));
    }
    if (worst <= kTolerance) return curve;
  }
  return std::nullopt;
}

// Schneider's method: one curve if it is near enough, else each half on its own.
void append_run(Outline& outline, std::span<const Vertex> run) {
  if (run.size() < 4) {
    for (const Vertex& vertex : run.subspan(1)) outline.line_to(vertex.point);
  } else if (const std::optional<Cubic> curve = fit_one(run)) {
    outline.curve_to((*curve)[1], (*curve)[2], (*curve)[3]);
  } else {
    append_run(outline, run.first(run.size() / 2 + 1));
    append_run(outline, run.subspan(run.size() / 2));
  }
}

}  // namespace

Outline fit_curves(const Region& region) {
  Outline outline;
  for (const Contour& contour : region.contours()) {
    std::vector<Vertex> vertices = find_vertices(contour);
    if (vertices.empty()) continue;
    std::ranges::rotate(vertices, std::ranges::find(vertices, true, &Vertex::ends_run));
    vertices.push_back(vertices.front());
    vertices.back().ends_run = true;
    outline.move_to(vertices.front().point);
    for (std::size_t begin = 0, end = 1; end < vertices.size(); ++end) {
      if (!vertices[end].ends_run) continue;
      append_run(outline, std::span(vertices).subspan(begin, end - begin + 1));
      begin = end;
    }
    outline.close();
  }
  return outline;
}

}  // namespace cardlathe::icons
