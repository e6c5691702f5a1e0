#include "drawing/canvas/painter.h"

#include "drawing/assets/glyph_run.h"

namespace cardlathe::canvas {

bool is_drawable(const Matrix& to_device) {
  const double area = std::abs(to_device.determinant());
  return area > 1e-24 && area < 1e24;
}

bool is_plain(const scene::Group& group) {
  return !group.clip && !group.mask && !group.shadow && group.opacity == 1 && group.blend == Blend::normal;
}

void Painter::paint(const scene::Items& items, const Matrix& to_device, const Box& visible) {
  for (const scene::Item& item : items) paint(item, to_device, visible);
}

void Painter::paint(const scene::Item& item, const Matrix& to_device, const Box& visible) {
  if (item.bounds.empty() || !is_drawable(to_device)) return;
  const View view{to_device, reach_of(item, to_device).intersected(visible)};
  if (!view.visible.empty()) std::visit([&](const auto& kind) { draw(kind, view); }, item.content);
}

void Painter::fill_as_paths(const scene::GlyphRun& run, const View& view) {
  draw(scene::Fill{assets::outline_of(run), run.paint}, view);
}

void Painter::draw(const scene::Group& group, const View& view) {
  const View inner{view.to_device * group.transform, view.visible};
  if (!is_drawable(inner.to_device) || group.opacity == 0) return;
  const auto draw_all = [&] {
    if (group.shadow) draw_shadow(group, inner);
    paint_content(group, inner.to_device, inner.visible);
  };
  if (group.opacity == 1 && group.blend == Blend::normal) return draw_all();
  blended(view.visible, group.opacity, group.blend, draw_all);
}

void Painter::paint_content(const scene::Group& group, const Matrix& to_device, const Box& visible) {
  if (!group.clip && !group.mask) return paint(group.children, to_device, visible);
  const Box shown = to_device.bounds(group.content_bounds()).grown(1).intersected(visible);
  if (shown.empty()) return;
  const auto draw_children = [&] { paint(group.children, to_device, shown); };
  const auto draw_masked = [&] {
    if (!group.mask) return draw_children();
    masked(shown, [&] { paint(*group.mask, to_device, shown); }, draw_children);
  };
  group.clip ? clipped(*group.clip, group.clip_rule, to_device, draw_masked) : draw_masked();
}

}  // namespace cardlathe::canvas
