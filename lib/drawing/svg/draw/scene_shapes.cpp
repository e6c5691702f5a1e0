#include "drawing/svg/draw/scene_shapes.h"

#include "drawing/canvas/cairo_painter.h"

namespace cardlathe::svg {
namespace {

// to_shapes() makes no text, pictures or shadows.
class ShapePainter : public canvas::CairoPainter {
 public:
  using CairoPainter::CairoPainter;

 private:
  using CairoPainter::draw;

  void draw(const scene::GlyphRun& /*run*/, const View& /*view*/) override {}
  void draw(const scene::Image& /*image*/, const View& /*view*/) override {}
  void draw_shadow(const scene::Group& /*group*/, const View& /*inner*/) override {}
};

// A layer would count as ink all over.
class FlatPainter : public ShapePainter {
 public:
  using ShapePainter::ShapePainter;

 private:
  void blended(const Box& /*area*/, double /*opacity*/, Blend /*blend*/, const Drawing& content) override {
    content();
  }
};

}  // namespace

void paint_shapes(cairo_t* cr, const scene::Items& shapes, const Matrix& to_device, const Box& page) {
  ShapePainter(cr).paint(shapes, to_device, page);
}

Box ink_of(const scene::Items& shapes, Size page) {
  // Cairo measures in whole pixels.
  const double scale = 32'768 / std::max(page.width, page.height);
  const Matrix to_device = Matrix::scale(scale, scale);
  const assets::Surface record(cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, nullptr));
  FlatPainter(assets::Cairo(cairo_create(record.get())).get())
      .paint(shapes, to_device, to_device.bounds(scene::bounds_of(shapes)));
  Box ink;
  cairo_recording_surface_ink_extents(record.get(), &ink.x, &ink.y, &ink.width, &ink.height);
  return to_device.inverse().bounds(ink);
}

}  // namespace cardlathe::svg
