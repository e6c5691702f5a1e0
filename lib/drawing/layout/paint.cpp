#include "drawing/layout/shapes.h"

namespace cardlathe::layout {
namespace {

Matrix frame_of(const ir::Gradient& gradient, const Box& box) {
  const Point center = box.center();
  if (gradient.kind == ir::GradientKind::radial)
    return {box.width / 2, 0, 0, box.height / 2, center.x, center.y};
  if (!gradient.angle) return Matrix::onto(box) * scene::frame_between(gradient.from, gradient.to);
  const Point direction = Matrix::rotate(*gradient.angle).apply({1, 0});
  const Point half =
      direction * ((std::abs(direction.x) * box.width + std::abs(direction.y) * box.height) / 2);
  return scene::frame_between(center - half, center + half);
}

}  // namespace

std::optional<scene::Paint> resolve(const ir::Paint& paint, const Box& box) {
  if (const auto* color = std::get_if<Color>(&paint))
    return color->a > 0 ? std::optional<scene::Paint>(*color) : std::nullopt;
  const auto* gradient = std::get_if<ir::Gradient>(&paint);
  if (gradient == nullptr || gradient->stops.empty()) return std::nullopt;
  // The box of a level or upright line is flat.
  const Matrix frame = frame_of(*gradient, box.empty() ? box.grown(1e-3) : box);
  if (gradient->stops.size() == 1 || !(std::abs(frame.determinant()) > 1e-12))
    return gradient->stops.back().color;
  return scene::Gradient{gradient->kind == ir::GradientKind::radial, frame, gradient->stops};
}

void add_fill(scene::Items& items, Outline outline, const ir::Paint& paint, const Box& box, FillRule rule) {
  if (std::optional<scene::Paint> resolved = resolve(paint, box)) {
    items.emplace_back(scene::Fill{std::move(outline), std::move(*resolved), rule});
  }
}

void add_stroke(scene::Items& items, Outline outline, const ir::Stroke& stroke, const Box& box) {
  std::optional<scene::Paint> resolved = resolve(stroke.paint, box);
  if (!resolved || !(stroke.width > 0) || outline.empty()) return;
  items.emplace_back(
      scene::Stroke{std::move(outline), std::move(*resolved), stroke.width, std::max(stroke.dash, 0.0)});
}

}  // namespace cardlathe::layout
