#include "drawing/canvas/cairo_painter.h"

#include <array>

namespace cardlathe::canvas {
namespace {

// In the order of Blend.
constexpr std::array kOperators = {CAIRO_OPERATOR_OVER,      CAIRO_OPERATOR_MULTIPLY, CAIRO_OPERATOR_SCREEN,
                                   CAIRO_OPERATOR_OVERLAY,   CAIRO_OPERATOR_DARKEN,   CAIRO_OPERATOR_LIGHTEN,
                                   CAIRO_OPERATOR_SOFT_LIGHT};

// Pixman's gradients lose precision on a unit axis, so it is laid out this long.
constexpr double kGradientLength = 256;

// In pixels. Beneath a line this wide, an edge need not be smoothed, which is most of the work of filling.
constexpr double kHidingRim = 1.9;

// No length shrinks by more.
double least_stretch(const Matrix& m) {
  return std::abs(std::hypot(m.xx + m.yy, m.yx - m.xy) - std::hypot(m.xx - m.yy, m.yx + m.xy)) / 2;
}

void add_stop(cairo_pattern_t* pattern, double offset, Color color) {
  cairo_pattern_add_color_stop_rgba(pattern, offset, color.r / 255.0, color.g / 255.0, color.b / 255.0,
                                    color.a / 255.0);
}

// Its matrices are in fixed point. A gradient that does not fit is far shorter than a pixel.
bool fits_pixman(const Matrix& to_device) {
  constexpr double kLargestFactor = 16'000;
  const Size factors = to_device.inverse().stretch();
  return std::max(factors.width, factors.height) < kLargestFactor;
}

// The same linear gradient, whose other axis, which does not show, is as long as its own.
Matrix squared(const Matrix& to_device) {
  const Matrix from = to_device.inverse();
  return Matrix{from.xx, -from.xy, from.xy, from.xx, from.x0, 0}.inverse();
}

void set_rule(cairo_t* cr, FillRule rule) {
  cairo_set_fill_rule(cr, rule == FillRule::even_odd ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING);
}

void set_matrix(cairo_pattern_t* pattern, const Matrix& to_device) {
  const cairo_matrix_t from_device = assets::to_cairo(to_device.inverse());
  cairo_pattern_set_matrix(pattern, &from_device);
}

}  // namespace

void CairoPainter::trace(const Outline& outline, const Matrix& to_device) {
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

void CairoPainter::set_source(const scene::Paint& paint, const Matrix& to_device) {
  if (const auto* color = std::get_if<Color>(&paint)) {
    return cairo_set_source_rgba(cr_, color->r / 255.0, color->g / 255.0, color->b / 255.0, color->a / 255.0);
  }
  const auto& gradient = std::get<scene::Gradient>(paint);
  Matrix frame = to_device * gradient.frame * Matrix::scale(1 / kGradientLength, 1 / kGradientLength);
  if (!gradient.radial && is_drawable(frame) && !fits_pixman(frame)) frame = squared(frame);
  if (!is_drawable(frame) || !fits_pixman(frame)) return set_source(gradient.stops.back().color, to_device);
  const Point focus = gradient.focus * kGradientLength;
  const assets::Pattern pattern(gradient.radial
                                    ? cairo_pattern_create_radial(focus.x, focus.y, 0, 0, 0, kGradientLength)
                                    : cairo_pattern_create_linear(0, 0, kGradientLength, 0));
  for (const GradientStop& stop : gradient.stops) add_stop(pattern.get(), stop.offset, stop.color);
  set_matrix(pattern.get(), frame);
  cairo_set_source(cr_, pattern.get());
}

void CairoPainter::set_source(cairo_surface_t* surface, const Matrix& to_device, cairo_filter_t filter,
                              cairo_extend_t extend) {
  const assets::Pattern pattern(cairo_pattern_create_for_surface(surface));
  set_matrix(pattern.get(), to_device);
  cairo_pattern_set_filter(pattern.get(), filter);
  cairo_pattern_set_extend(pattern.get(), extend);
  cairo_set_source(cr_, pattern.get());
}

void CairoPainter::draw(const scene::Fill& fill, const View& view) {
  set_source(fill.paint, view.to_device);
  trace(fill.outline, view.to_device);
  set_rule(cr_, fill.rule);
  if (fill.rim * least_stretch(view.to_device) < kHidingRim) return cairo_fill(cr_);
  cairo_set_antialias(cr_, CAIRO_ANTIALIAS_NONE);
  cairo_fill(cr_);
  cairo_set_antialias(cr_, CAIRO_ANTIALIAS_DEFAULT);
}

void CairoPainter::draw(const scene::Stroke& stroke, const View& view) {
  const auto saved = assets::save_state(cr_);
  set_source(stroke.paint, view.to_device);
  trace(stroke.outline, view.to_device);
  // Cairo before 1.18 takes the width for pixels when it decides whether a join is too small to be rounded.
  const double unit = view.to_device.stretch().width;
  assets::transform(cr_, view.to_device * Matrix::scale(1 / unit, 1 / unit));
  cairo_set_line_width(cr_, stroke.width * unit);
  const auto& [cap, join, miter_limit, gap, dash_offset] = stroke.style;
  cairo_set_line_cap(cr_, static_cast<cairo_line_cap_t>(cap));
  cairo_set_line_join(cr_, static_cast<cairo_line_join_t>(join));
  cairo_set_miter_limit(cr_, miter_limit);
  const std::array dashes = {stroke.dash * unit, gap.value_or(stroke.dash) * unit};
  if (stroke.dash > 0) cairo_set_dash(cr_, dashes.data(), dashes.size(), dash_offset * unit);
  cairo_stroke(cr_);
}

void CairoPainter::clipped(const Outline& outline, FillRule rule, const Matrix& to_device,
                           const Drawing& content) {
  const auto saved = assets::save_state(cr_);
  trace(outline, to_device);
  set_rule(cr_, rule);
  cairo_clip(cr_);
  content();
}

assets::Pattern CairoPainter::layer(const Drawing& content) {
  cairo_push_group(cr_);
  content();
  return assets::Pattern(cairo_pop_group(cr_));
}

void CairoPainter::masked(const Box& area, const Drawing& mask, const Drawing& content) {
  clipped(Outline::rectangle(area.rounded_out()), FillRule::nonzero, {}, [&] {
    const assets::Pattern alpha = layer(mask);
    cairo_set_source(cr_, layer(content).get());
    cairo_mask(cr_, alpha.get());
  });
}

void CairoPainter::blended(const Box& area, double opacity, Blend blend, const Drawing& content) {
  clipped(Outline::rectangle(area.rounded_out()), FillRule::nonzero, {}, [&] {
    cairo_set_source(cr_, layer(content).get());
    cairo_set_operator(cr_, kOperators[static_cast<std::size_t>(blend)]);
    cairo_paint_with_alpha(cr_, opacity);
  });
}

}  // namespace cardlathe::canvas
