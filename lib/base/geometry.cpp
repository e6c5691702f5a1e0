#include "base/geometry.h"

namespace cardlathe::inline base {

Matrix Matrix::rotate(double degrees) {
  const double turn = std::fmod(degrees, 360);
  double sine = std::sin(radians(turn));
  double cosine = std::cos(radians(turn));
  if (std::fmod(turn, 90) == 0) {
    sine = std::round(sine);
    cosine = std::round(cosine);
  }
  return {cosine, sine, -sine, cosine, 0, 0};
}

Box Matrix::bounds(const Box& box) const {
  const Point a = apply({box.x, box.y});
  const Point b = apply({box.right(), box.y});
  const Point c = apply({box.x, box.bottom()});
  const Point d = apply({box.right(), box.bottom()});
  const auto [left, right] = std::minmax({a.x, b.x, c.x, d.x});
  const auto [top, bottom] = std::minmax({a.y, b.y, c.y, d.y});
  return Box::between(left, top, right, bottom);
}

Matrix Matrix::inverse() const {
  const double det = determinant();
  const Matrix linear{yy / det, -yx / det, -xy / det, xx / det, 0, 0};
  return linear * translate(-x0, -y0);
}

}  // namespace cardlathe::inline base
