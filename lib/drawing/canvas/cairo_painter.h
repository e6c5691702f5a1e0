// The part of a Painter that draws shapes, paints and layers with Cairo.
#pragma once

#include "drawing/assets/cairo_handles.h"
#include "drawing/canvas/painter.h"

namespace cardlathe::canvas {

class CairoPainter : public Painter {
 public:
  explicit CairoPainter(cairo_t* cr) : cr_(cr) {}

 protected:
  void draw(const scene::Fill& fill, const View& view) override;
  void draw(const scene::Stroke& stroke, const View& view) override;
  void clipped(const Outline& outline, FillRule rule, const Matrix& to_device,
               const Drawing& content) override;
  void masked(const Box& area, const Drawing& mask, const Drawing& content) override;
  void blended(const Box& area, double opacity, Blend blend, const Drawing& content) override;

  cairo_t* cr() const { return cr_; }
  // Cairo's own matrix is the identity between calls, so that no item inherits another's state.
  void trace(const Outline& outline, const Matrix& to_device);
  void set_source(const scene::Paint& paint, const Matrix& to_device);
  void set_source(cairo_surface_t* surface, const Matrix& to_device, cairo_filter_t filter,
                  cairo_extend_t extend);

 private:
  assets::Pattern layer(const Drawing& content);

  cairo_t* cr_;
};

}  // namespace cardlathe::canvas
