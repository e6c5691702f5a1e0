#include "layout/shapes.h"

namespace cardlathe::layout {

Drawing draw(const ir::Rect& rect, const Context& context) {
  Drawing drawing{{rect.width, rect.height}};
  const Box box = Box::of(drawing.box);
  if (box.empty()) return drawing;
  const Outline outline = Outline::rectangle(box, rect.radius);
  if (std::optional<scene::Paint> paint = resolve(rect.color, box)) {
    drawing.items.emplace_back(
        scene::Fill{.outline = outline, .paint = std::move(*paint), .snap = context.node->snap});
  }
  add_stroke(drawing.items, outline, rect.stroke, box);
  return drawing;
}

Drawing draw(const ir::PathShape& path, const Context& /*context*/) {
  Drawing drawing;
  Outline outline = path.d;
  if (path.width || path.height) {
    const Box natural = outline.bounds();
    const auto factor = [](std::optional<double> wanted, double own) {
      return wanted && own > 0 ? std::optional(*wanted / own) : std::nullopt;
    };
    const std::optional<double> across = factor(path.width, natural.width);
    const std::optional<double> down = factor(path.height, natural.height);
    const Matrix stretch =
        Matrix::scale(across.value_or(down.value_or(1)), down.value_or(across.value_or(1)));
    drawing.box = {path.width.value_or(natural.width * stretch.xx),
                   path.height.value_or(natural.height * stretch.yy)};
    outline = outline.transformed(stretch * Matrix::translate(-natural.x, -natural.y));
  }
  const Box box = outline.bounds();
  add_fill(drawing.items, outline, path.color, box, path.fill_rule);
  add_stroke(drawing.items, std::move(outline), path.stroke, box);
  return drawing;
}

}  // namespace cardlathe::layout
