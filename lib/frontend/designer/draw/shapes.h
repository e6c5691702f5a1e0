// Short ways to write the IR's nodes. Lengths are millimetres.
#pragma once

#include "ir/node.h"

namespace cardlathe::designer {

inline ir::Node rectangle(const Box& box, ir::Paint paint, double radius = 0, ir::Stroke stroke = {}) {
  return {ir::Rect{box.width, box.height, radius, std::move(paint), std::move(stroke)}, box.x, box.y};
}

// A rectangle that meets pictures and its like without a seam.
inline ir::Node snapped(const Box& box, ir::Paint paint) {
  ir::Node node = rectangle(box, std::move(paint));
  node.snap = true;
  return node;
}

// Shapes inside shapes are holes.
inline ir::Node path(Outline outline, ir::Paint paint, ir::Stroke stroke = {}) {
  return {ir::PathShape{.d = std::move(outline),
                        .fill_rule = FillRule::even_odd,
                        .color = std::move(paint),
                        .stroke = std::move(stroke)}};
}

inline ir::Node picture(const ir::ResourceRef& resource, const Box& box,
                        ir::Image image = {.fit = ir::Fit::stretch}) {
  image.src = resource->id();
  image.picture = resource;
  image.width = {box.width};
  image.height = {box.height};
  return {std::move(image), box.x, box.y};
}

inline ir::Node group(const Box& box, ir::Group content) {
  content.width = {box.width};
  content.height = {box.height};
  return {std::move(content), box.x, box.y};
}

inline Box centered(Size size, Point center) {
  return {center.x - size.width / 2, center.y - size.height / 2, size.width, size.height};
}

// Named by its content, so that equal drawings travel and are rasterised once.
inline ir::ResourceRef svg_resource(std::string svg) {
  std::string id = "svg:" + hash_bytes(svg).hex();
  return ir::Resource::from_bytes(std::move(id), Bytes(std::move(svg)));
}

}  // namespace cardlathe::designer
