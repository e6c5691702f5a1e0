// Walks a scene with Cairo. Pixels and pages share all of it but glyphs, pictures and shadows.
#pragma once

#include "assets/cairo_handles.h"
#include "scene/scene.h"

namespace cardlathe::paint {

class Painter {
 public:
  explicit Painter(cairo_t* cr) : cr_(cr) {}
  virtual ~Painter() = default;

  // `to_device` maps the items onto the surface, and `visible` is the part of the surface that matters.
  void paint(const scene::Items& items, const Matrix& to_device, const Box& visible);
  // A group's children under its mask and clip, in the group's inner space.
  void paint_content(const scene::Group& group, const Matrix& to_device, const Box& visible);
  void clip(const Outline& outline, const Matrix& to_device);

 protected:
  struct View {
    Matrix to_device;
    Box visible;
  };

  virtual void draw(const scene::Fill& fill, const View& view);
  virtual void draw(const scene::GlyphRun& run, const View& view) = 0;
  virtual void draw(const scene::Image& image, const View& view) = 0;
  virtual void draw(const scene::StoredImage& image, const View& view) = 0;
  virtual void draw_shadow(const scene::Group& group, const View& inner) = 0;

  cairo_t* cr() const { return cr_; }
  // Cairo's own matrix is the identity between calls, so that no item inherits another's state.
  void trace(const Outline& outline, const Matrix& to_device);
  void set_source(const scene::Paint& paint, const Matrix& to_device);
  void set_source(cairo_surface_t* surface, const Matrix& to_device, cairo_filter_t filter,
                  cairo_extend_t extend);
  void fill_as_paths(const scene::GlyphRun& run, const View& view);
  void clip_to_pixels(const Box& box);

  // What `draw_layer` draws, as a pattern.
  assets::Pattern layer(auto draw_layer) {
    cairo_push_group(cr_);
    draw_layer();
    return assets::Pattern(cairo_pop_group(cr_));
  }

 private:
  void draw(const scene::Stroke& stroke, const View& view);
  void draw(const scene::Group& group, const View& view);

  cairo_t* cr_;
};

// Cairo fails on a matrix that it cannot invert. What such a matrix draws has no area anyway.
bool is_drawable(const Matrix& to_device);

}  // namespace cardlathe::paint
