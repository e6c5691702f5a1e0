// Plane geometry. y runs down, so a positive angle turns clockwise.
#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

namespace cardlathe::inline base {

constexpr double kMmPerInch = 25.4;
constexpr double kPointsPerMm = 72 / kMmPerInch;

constexpr double radians(double degrees) { return degrees * std::numbers::pi / 180; }

struct Point {
  double x = 0;
  double y = 0;

  bool operator==(const Point&) const = default;
  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  Point operator*(double factor) const { return {x * factor, y * factor}; }
};

inline double length(Point p) { return std::sqrt(p.x * p.x + p.y * p.y); }
inline double dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }

struct Size {
  double width = 0;
  double height = 0;

  bool operator==(const Size&) const = default;
  bool empty() const { return !(width > 0 && height > 0); }
};

struct Box {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;

  static Box between(double left, double top, double right, double bottom) {
    return {left, top, right - left, bottom - top};
  }
  static Box of(Size size) { return {0, 0, size.width, size.height}; }

  bool operator==(const Box&) const = default;
  double right() const { return x + width; }
  double bottom() const { return y + height; }
  Size size() const { return {width, height}; }
  Point center() const { return {x + width / 2, y + height / 2}; }
  bool empty() const { return size().empty(); }
  bool contains(const Box& other) const {
    return other.x >= x && other.y >= y && other.right() <= right() && other.bottom() <= bottom();
  }
  Box grown(double margin) const { return {x - margin, y - margin, width + 2 * margin, height + 2 * margin}; }
  Box moved(Point by) const { return {x + by.x, y + by.y, width, height}; }
  Box intersected(const Box& other) const {
    return between(std::max(x, other.x), std::max(y, other.y), std::min(right(), other.right()),
                   std::min(bottom(), other.bottom()));
  }
  // An empty box adds nothing.
  Box united(const Box& other) const {
    if (empty() || other.empty()) return empty() ? other : *this;
    return between(std::min(x, other.x), std::min(y, other.y), std::max(right(), other.right()),
                   std::max(bottom(), other.bottom()));
  }
  // The smallest box with whole coordinates that holds this one.
  Box rounded_out() const {
    return between(std::floor(x), std::floor(y), std::ceil(right()), std::ceil(bottom()));
  }
};

// Maps (x, y) to (xx x + xy y + x0, yx x + yy y + y0), in the order of SVG's `matrix()`.
struct Matrix {
  double xx = 1;
  double yx = 0;
  double xy = 0;
  double yy = 1;
  double x0 = 0;
  double y0 = 0;

  static Matrix translate(double x, double y) { return {1, 0, 0, 1, x, y}; }
  static Matrix scale(double x, double y) { return {x, 0, 0, y, 0, 0}; }
  // Exact at quarter turns.
  static Matrix rotate(double degrees);
  // Maps the unit square onto `box`.
  static Matrix onto(const Box& box) { return {box.width, 0, 0, box.height, box.x, box.y}; }

  bool operator==(const Matrix&) const = default;
  // `inner` acts first.
  Matrix operator*(const Matrix& inner) const {
    const Point origin = apply({inner.x0, inner.y0});
    return {xx * inner.xx + xy * inner.yx,
            yx * inner.xx + yy * inner.yx,
            xx * inner.xy + xy * inner.yy,
            yx * inner.xy + yy * inner.yy,
            origin.x,
            origin.y};
  }
  Point apply(Point p) const { return {xx * p.x + xy * p.y + x0, yx * p.x + yy * p.y + y0}; }
  // The upright box around the image of `box`.
  Box bounds(const Box& box) const;
  double determinant() const { return xx * yy - xy * yx; }
  // Only for a matrix whose determinant is not 0.
  Matrix inverse() const;
  // How much lengths along each axis grow.
  Size stretch() const { return {std::sqrt(xx * xx + yx * yx), std::sqrt(xy * xy + yy * yy)}; }
  // Upright boxes stay so: any mirror or quarter turn.
  bool keeps_axes() const { return (xy == 0 && yx == 0) || (xx == 0 && yy == 0); }
};

}  // namespace cardlathe::inline base
