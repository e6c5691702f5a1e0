// An area of the plane that can be added to, cut and thickened. Its edge is a fine polygon with whole
// coordinates, which makes every operation exact.
#pragma once

#include <vector>

#include "base/outline.h"
#include "base/polygons/polygons.h"

namespace cardlathe::inline base {

using Contour = std::vector<Point>;

class Region {
 public:
  Region() = default;
  explicit Region(const Outline& outline, FillRule rule = FillRule::nonzero);
  // `half` runs from the vertical axis back to it, and its mirror image completes it.
  static Region symmetric(const Outline& half);
  static Region stroke(const Outline& line, double width, Corner corner, Cap cap);

  Region operator+(const Region& other) const;
  Region operator-(const Region& other) const;
  Region operator&(const Region& other) const;

  // A negative distance shrinks it.
  Region grown(double distance, Corner corner = Corner::sharp) const;
  // Without the parts that are thinner than twice `radius`, and with its outer corners of that kind and size.
  Region opened(double radius, Corner corner) const { return grown(-radius).grown(radius, corner); }

  // Without the islands and holes whose area is less than that.
  Region without_specks(double area) const;

  Region transformed(const Matrix& matrix) const;
  Region moved(double x, double y) const { return transformed(Matrix::translate(x, y)); }
  Region scaled(double factor) const { return transformed(Matrix::scale(factor, factor)); }
  Region turned(double degrees) const { return transformed(Matrix::rotate(degrees)); }
  // With its mirror image in the vertical axis.
  Region paired() const { return *this + transformed(Matrix::scale(-1, 1)); }
  // `count` copies around the origin.
  Region spun(int count) const;

  // Holes run the other way round.
  std::vector<Contour> contours() const;

 private:
  explicit Region(polygons::Polygons edge) : edge_(std::move(edge)) {}

  polygons::Polygons edge_;
};

// Curves are flattened into pieces no longer than this, so any longer edge is a straight line.
constexpr double kLongestCurvePiece = 20;

// Each part of the outline as straight lines. A closed part ends on its first point.
std::vector<Contour> flattened(const Outline& outline);

}  // namespace cardlathe::inline base
