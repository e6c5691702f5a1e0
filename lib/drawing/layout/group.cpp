#include "drawing/layout/flow.h"
#include "drawing/layout/placement.h"

namespace cardlathe::layout {
namespace {

Drawing draw_nodes(const ir::Nodes& nodes, Size parent, const Context& context) {
  Drawing drawing;
  for (const ir::Node& node : nodes) {
    const std::optional<ir::Node> sized = resolve_shares(node, parent);
    drawing.append(draw_node(sized ? *sized : node, context));
  }
  return drawing;
}

}  // namespace

Drawing draw(const ir::Group& group, const Context& context) {
  Drawing content = group.flow ? draw_flow(group, context)
                               : draw_nodes(group.children, {group.width.value, group.height.value}, context);
  const Box ink = group.flow ? Box::of(content.box) : group.transform.bounds(scene::bounds_of(content.items));
  const Box box{0, 0, group.width.is_fixed() ? group.width.value : std::max(ink.right(), 0.0),
                group.height.is_fixed() ? group.height.value : std::max(ink.bottom(), 0.0)};

  scene::Group inner{.transform = inner_transform(group, box.size())};
  if (!group.clip_path.empty()) inner.clip = group.clip_path;
  if (!group.mask.empty()) inner.mask = draw_nodes(group.mask, box.size(), context).items;
  if (inner.clip || inner.mask || inner.transform != Matrix{}) content.wrap(std::move(inner));
  const Outline outline = Outline::rectangle(box, group.radius);
  if (group.clip) content.wrap({.clip = outline});

  Drawing drawing{box.size()};
  if (!box.empty()) add_fill(drawing.items, outline, group.color, box);
  drawing.append(std::move(content));
  if (!box.empty()) add_stroke(drawing.items, outline, group.stroke, box);
  return drawing;
}

}  // namespace cardlathe::layout
