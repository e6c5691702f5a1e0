#include "drawing/scene/transform.h"

#include <utility>

namespace cardlathe::scene {

void visit_items(Items& items, const std::function<void(Item&, const Matrix&)>& visit,
                 const Matrix& outwards) {
  for (Item& item : items) {
    visit(item, outwards);
    auto* group = std::get_if<Group>(&item.content);
    if (group == nullptr) continue;
    visit_items(group->children, visit, outwards * group->transform);
    if (group->mask) visit_items(*group->mask, visit, outwards * group->transform);
  }
}

Face reframed(Face face, Size size, const Matrix& transform) {
  Group all{.children = std::exchange(face.items, {}), .transform = transform};
  face.items.emplace_back(std::move(all));
  face.size = size;
  if (face.cut) face.cut = transformed(*face.cut, size, transform);
  return face;
}

Matrix quarter_turn(Size size, int degrees) {
  const Matrix shift = degrees > 0 ? Matrix::translate(size.height, 0) : Matrix::translate(0, size.width);
  return shift * Matrix::rotate(degrees);
}

Face turned(Face face, int degrees) {
  const Size size = face.size;
  return reframed(std::move(face), {size.height, size.width}, quarter_turn(size, degrees));
}

}  // namespace cardlathe::scene
