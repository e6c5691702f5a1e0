#include "drawing/layout/placement.h"

namespace cardlathe::layout {

Matrix placement(const ir::Node& node, Size box, Point at) {
  const Point pivot = ir::fractions_of(node.pivot);
  const auto* group = std::get_if<ir::Group>(&node.shape);
  const double scale = group != nullptr ? group->scale : 1;
  return Matrix::translate(at.x, at.y) * Matrix::rotate(node.rotate) * Matrix::scale(scale, scale) *
         Matrix::translate(-pivot.x * box.width, -pivot.y * box.height);
}

Matrix inner_transform(const ir::Group& group, Size box) {
  const auto per_unit = [](double side, std::optional<double> units) {
    return units > 0 ? side / *units : 1;
  };
  const Matrix units = Matrix::scale(per_unit(box.width, group.x_units), per_unit(box.height, group.y_units));
  const Matrix flip = group.flip == ir::Flip::horizontal ? Matrix{-1, 0, 0, 1, box.width, 0}
                      : group.flip == ir::Flip::vertical ? Matrix{1, 0, 0, -1, 0, box.height}
                                                         : Matrix{};
  return flip * units * group.transform;
}

}  // namespace cardlathe::layout
