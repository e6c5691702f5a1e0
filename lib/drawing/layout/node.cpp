#include <iterator>

#include "drawing/layout/placement.h"
#include "drawing/layout/shapes.h"

namespace cardlathe::layout {
namespace {

NodeBox box_of(ir::Node node, const Drawing& drawing) {
  if (auto* group = std::get_if<ir::Group>(&node.shape)) group->children = group->mask = {};
  // These are drawn around their x and y rather than in a box.
  const auto* text = std::get_if<ir::Text>(&node.shape);
  const bool is_free = drawing.box.empty() || std::holds_alternative<ir::Line>(node.shape) ||
                       (text != nullptr && !text->along.empty());
  const Box box = is_free && !drawing.items.empty() ? scene::bounds_of(drawing.items) : Box::of(drawing.box);
  return {.node = std::move(node), .box = box, .text_scale = drawing.text_scale};
}

}  // namespace

void Drawing::append(Drawing other) {
  std::ranges::move(other.items, std::back_inserter(items));
  std::ranges::move(other.legible, std::back_inserter(legible));
  std::ranges::move(other.boxes, std::back_inserter(boxes));
}

void Drawing::wrap(scene::Group group) {
  for (Legible& text : legible) {
    if (group.clip) text.ink = text.ink.intersected(group.clip->bounds());
    text.ink = text.ink.empty() ? Box{} : group.transform.bounds(text.ink);
  }
  for (NodeBox& node : boxes) {
    node.parent = group.transform * node.parent;
    if (group.clip) node.clip = node.clip.value_or(group.clip->bounds()).intersected(group.clip->bounds());
    if (node.clip) node.clip = node.clip->empty() ? Box{} : group.transform.bounds(*node.clip);
  }
  if (items.empty()) return;
  const bool is_legible = std::ranges::all_of(items, &scene::Item::is_legible);
  group.children = std::exchange(items, {});
  items.emplace_back(std::move(group)).is_legible = is_legible;
}

Drawing draw_unplaced(const ir::Node& node, const Context& outer) {
  const Context context{outer.stock, outer.decode_errors, outer.problems, &node, outer.boxes};
  return std::visit(
      [&]<class Shape>(const Shape& shape) {
        Drawing drawing = draw(shape, context);
        if constexpr (std::is_base_of_v<ir::StyledText, Shape> || std::is_same_v<Shape, ir::Icon> ||
                      std::is_same_v<Shape, ir::Qr>) {
          for (scene::Item& item : drawing.items) item.is_legible = true;
        }
        if (context.boxes == Boxes::keep) drawing.boxes.insert(drawing.boxes.begin(), box_of(node, drawing));
        return drawing;
      },
      node.shape);
}

Drawing place(Drawing drawing, const ir::Node& node, Point at) {
  const Matrix to_parent = placement(node, drawing.box, at);
  scene::Group placed{.transform = to_parent};
  // A shadow falls the same way however its node is turned.
  if (node.shadow) drawing.wrap(std::exchange(placed, {.shadow = node.shadow}));
  placed.opacity = std::clamp(node.opacity, 0.0, 1.0);
  placed.blend = node.blend;
  drawing.wrap(std::move(placed));
  if (!drawing.boxes.empty()) {
    drawing.boxes.front().placement = to_parent;
    drawing.boxes.front().parent = {};
  }
  return drawing;
}

Drawing draw_node(const ir::Node& node, const Context& outer) {
  return place(draw_unplaced(node, outer), node, {node.x, node.y});
}

}  // namespace cardlathe::layout
