#include <iterator>

#include "drawing/layout/placement.h"
#include "drawing/layout/shapes.h"

namespace cardlathe::layout {

void Drawing::append(Drawing other) {
  std::ranges::move(other.items, std::back_inserter(items));
  std::ranges::move(other.legible, std::back_inserter(legible));
}

void Drawing::wrap(scene::Group group) {
  for (Legible& text : legible) {
    if (group.clip) text.ink = text.ink.intersected(group.clip->bounds());
    text.ink = text.ink.empty() ? Box{} : group.transform.bounds(text.ink);
  }
  if (items.empty()) return;
  const bool is_legible = std::ranges::all_of(items, &scene::Item::is_legible);
  group.children = std::exchange(items, {});
  items.emplace_back(std::move(group)).is_legible = is_legible;
}

Drawing draw_unplaced(const ir::Node& node, const Context& outer) {
  const Context context{outer.stock, outer.decode_errors, outer.problems, &node};
  return std::visit(
      [&]<class Shape>(const Shape& shape) {
        Drawing drawing = draw(shape, context);
        if constexpr (std::is_base_of_v<ir::StyledText, Shape> || std::is_same_v<Shape, ir::Icon> ||
                      std::is_same_v<Shape, ir::Qr>) {
          for (scene::Item& item : drawing.items) item.is_legible = true;
        }
        return drawing;
      },
      node.shape);
}

Drawing place(Drawing drawing, const ir::Node& node, Point at) {
  scene::Group placed{.transform = placement(node, drawing.box, at)};
  // A shadow falls the same way however its node is turned.
  if (node.shadow) drawing.wrap(std::exchange(placed, {.shadow = node.shadow}));
  placed.opacity = std::clamp(node.opacity, 0.0, 1.0);
  placed.blend = node.blend;
  drawing.wrap(std::move(placed));
  return drawing;
}

Drawing draw_node(const ir::Node& node, const Context& outer) {
  return place(draw_unplaced(node, outer), node, {node.x, node.y});
}

}  // namespace cardlathe::layout
