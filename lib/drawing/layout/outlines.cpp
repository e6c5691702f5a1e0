#include "drawing/layout/shapes.h"

namespace cardlathe::layout {
namespace {

// `unit` is drawn for the unit square.
Drawing draw_in_box(const auto& shape, const Outline& unit) {
  Drawing drawing{{shape.width, shape.height}};
  const Box box = Box::of(drawing.box);
  if (box.empty()) return drawing;
  const Outline outline = unit.transformed(Matrix::onto(box));
  add_fill(drawing.items, outline, shape.color, box);
  add_stroke(drawing.items, outline, shape.stroke, box);
  return drawing;
}

}  // namespace

Drawing draw(const ir::Ellipse& ellipse, const Context& /*context*/) {
  return draw_in_box(ellipse, Outline::ellipse({0, 0, 1, 1}));
}

Drawing draw(const ir::Polygon& polygon, const Context& /*context*/) {
  const int count =
      std::clamp(polygon.sides, ir::kMinPolygonSides, ir::kMaxPolygonSides) * (polygon.inner ? 2 : 1);
  std::vector<Point> corners;
  for (int i = 0; i < count; ++i) {
    const double radius = (i % 2 == 1 ? polygon.inner.value_or(1) : 1) / 2;
    corners.push_back(Point{0.5, 0.5} + Matrix::rotate(360.0 * i / count).apply({0, -radius}));
  }
  return draw_in_box(polygon, Outline::polygon(corners));
}

Drawing draw(const ir::Line& line, const Context& context) {
  const Point end{line.x2 - context.node->x, line.y2 - context.node->y};
  Outline outline;
  outline.move_to({0, 0}).line_to(end);
  Drawing drawing{{std::max(end.x, 0.0), std::max(end.y, 0.0)}};
  add_stroke(drawing.items, outline, line.stroke, outline.bounds());
  return drawing;
}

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
