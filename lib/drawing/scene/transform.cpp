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
  return face;
}

Face turned(Face face, int degrees) {
  const Size size{face.size.height, face.size.width};
  const Matrix shift = degrees > 0 ? Matrix::translate(size.width, 0) : Matrix::translate(0, size.height);
  return reframed(std::move(face), size, shift * Matrix::rotate(degrees));
}

}  // namespace cardlathe::scene
