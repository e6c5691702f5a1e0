#include "paint/painter.h"

#include <array>

#include "assets/glyph_run.h"

namespace cardlathe::paint {
namespace {

// In the order of Blend.
constexpr std::array kOperators = {CAIRO_OPERATOR_OVER,      CAIRO_OPERATOR_MULTIPLY, CAIRO_OPERATOR_SCREEN,
                                   CAIRO_OPERATOR_OVERLAY,   CAIRO_OPERATOR_DARKEN,   CAIRO_OPERATOR_LIGHTEN,
                                   CAIRO_OPERATOR_SOFT_LIGHT};

// Pixman's gradients lose precision on a unit axis, so it is laid out this long.
constexpr double kGradientLength = 256;

void add_stop(cairo_pattern_t* pattern, double offset, Color color) {
  cairo_pattern_add_color_stop_rgba(pattern, offset, color.r / 255.0, color.g / 255.0, color.b / 255.0,
                                    color.a / 255.0);
}

void set_matrix(cairo_pattern_t* pattern, const Matrix& to_device) {
  const cairo_matrix_t from_device = assets::to_cairo(to_device.inverse());
  cairo_pattern_set_matrix(pattern, &from_device);
}

}  // namespace

bool is_drawable(const Matrix& to_device) {
  const double area = std::abs(to_device.determinant());
  return area > 1e-24 && area < 1e24;
}

void Painter::paint(const scene::Items& items, const Matrix& to_device, const Box& visible) {
  if (!is_drawable(to_device)) return;
  for (const scene::Item& item : items) {
    if (item.bounds.empty()) continue;
    // A picture's edges move to whole pixels, and a glyph to a quarter of one.
    const View view{to_device, to_device.bounds(item.bounds).grown(1).intersected(visible)};
    if (!view.visible.empty()) std::visit([&](const auto& kind) { draw(kind, view); }, item.content);
  }
}

void Painter::trace(const Outline& outline, const Matrix& to_device) {
  outline.for_each([&](Outline::Verb verb, const Point* points) {
    if (verb == Outline::Verb::close) return cairo_close_path(cr_);
    const Point a = to_device.apply(points[0]);
    if (verb == Outline::Verb::move) return cairo_move_to(cr_, a.x, a.y);
    if (verb == Outline::Verb::line) return cairo_line_to(cr_, a.x, a.y);
    const Point b = to_device.apply(points[1]);
    const Point c = to_device.apply(points[2]);
    cairo_curve_to(cr_, a.x, a.y, b.x, b.y, c.x, c.y);
  });
}

void Painter::set_source(const scene::Paint& paint, const Matrix& to_device) {
  if (const auto* color = std::get_if<Color>(&paint)) {
    return cairo_set_source_rgba(cr_, color->r / 255.0, color->g / 255.0, color->b / 255.0, color->a / 255.0);
  }
  const auto& gradient = std::get<scene::Gradient>(paint);
  const Matrix frame = to_device * gradient.frame * Matrix::scale(1 / kGradientLength, 1 / kGradientLength);
  if (!is_drawable(frame)) return set_source(gradient.stops.back().color, to_device);
  const assets::Pattern pattern(gradient.radial ? cairo_pattern_create_radial(0, 0, 0, 0, 0, kGradientLength)
                                                : cairo_pattern_create_linear(0, 0, kGradientLength, 0));
  for (const GradientStop& stop : gradient.stops) add_stop(pattern.get(), stop.offset, stop.color);
  set_matrix(pattern.get(), frame);
  cairo_set_source(cr_, pattern.get());
}

void Painter::set_source(cairo_surface_t* surface, const Matrix& to_device, cairo_filter_t filter,
                         cairo_extend_t extend) {
  const assets::Pattern pattern(cairo_pattern_create_for_surface(surface));
  set_matrix(pattern.get(), to_device);
  cairo_pattern_set_filter(pattern.get(), filter);
  cairo_pattern_set_extend(pattern.get(), extend);
  cairo_set_source(cr_, pattern.get());
}

void Painter::clip(const Outline& outline, const Matrix& to_device) {
  trace(outline, to_device);
  cairo_set_fill_rule(cr_, CAIRO_FILL_RULE_WINDING);
  cairo_clip(cr_);
}

void Painter::clip_to_pixels(const Box& box) { clip(Outline::rectangle(box.rounded_out()), {}); }

void Painter::fill_as_paths(const scene::GlyphRun& run, const View& view) {
  draw(scene::Fill{assets::outline_of(run), run.paint}, view);
}

void Painter::draw(const scene::Fill& fill, const View& view) {
  set_source(fill.paint, view.to_device);
  trace(fill.outline, view.to_device);
  cairo_set_fill_rule(cr_,
                      fill.rule == FillRule::even_odd ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING);
  cairo_fill(cr_);
}

void Painter::draw(const scene::Stroke& stroke, const View& view) {
  const auto saved = assets::save_state(cr_);
  set_source(stroke.paint, view.to_device);
  trace(stroke.outline, view.to_device);
  assets::transform(cr_, view.to_device);
  cairo_set_line_width(cr_, stroke.width);
  cairo_set_line_join(cr_, CAIRO_LINE_JOIN_ROUND);
  if (stroke.dash > 0) cairo_set_dash(cr_, &stroke.dash, 1, 0);
  cairo_stroke(cr_);
}

void Painter::draw(const scene::Group& group, const View& view) {
  const View inner{view.to_device * group.transform, view.visible};
  if (!is_drawable(inner.to_device) || group.opacity == 0) return;
  const auto draw_all = [&] {
    if (group.shadow) draw_shadow(group, inner);
    paint_content(group, inner.to_device, inner.visible);
  };
  if (group.opacity == 1 && group.blend == Blend::normal) return draw_all();
  const auto saved = assets::save_state(cr_);
  clip_to_pixels(view.visible);
  cairo_set_source(cr_, layer(draw_all).get());
  cairo_set_operator(cr_, kOperators[static_cast<std::size_t>(group.blend)]);
  cairo_paint_with_alpha(cr_, group.opacity);
}

void Painter::paint_content(const scene::Group& group, const Matrix& to_device, const Box& visible) {
  if (!group.clip && !group.mask) return paint(group.children, to_device, visible);
  const Box shown = to_device.bounds(group.content_bounds()).grown(1).intersected(visible);
  if (shown.empty()) return;
  const auto saved = assets::save_state(cr_);
  if (group.clip) clip(*group.clip, to_device);
  if (!group.mask) return paint(group.children, to_device, shown);
  clip_to_pixels(shown);
  const assets::Pattern mask = layer([&] { paint(*group.mask, to_device, shown); });
  cairo_set_source(cr_, layer([&] { paint(group.children, to_device, shown); }).get());
  cairo_mask(cr_, mask.get());
}

}  // namespace cardlathe::paint
