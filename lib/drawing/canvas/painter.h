// The base of the pixel and PDF painters. It walks a scene and applies each group's effects, in one order for
// both.
#pragma once

#include <functional>

#include "drawing/scene/scene.h"

namespace cardlathe::canvas {

class Painter {
 public:
  virtual ~Painter() = default;

  // `to_device` maps the items onto the surface, and `visible` is the part of the surface that matters.
  void paint(const scene::Items& items, const Matrix& to_device, const Box& visible);
  void paint(const scene::Item& item, const Matrix& to_device, const Box& visible);
  // A group's children under its mask and clip, in the group's inner space.
  void paint_content(const scene::Group& group, const Matrix& to_device, const Box& visible);

 protected:
  struct View {
    Matrix to_device;
    Box visible;
  };
  using Drawing = std::function<void()>;

  virtual void draw(const scene::Fill& fill, const View& view) = 0;
  virtual void draw(const scene::Stroke& stroke, const View& view) = 0;
  virtual void draw(const scene::GlyphRun& run, const View& view) = 0;
  virtual void draw(const scene::Image& image, const View& view) = 0;
  virtual void draw_shadow(const scene::Group& group, const View& inner) = 0;

  virtual void clipped(const Outline& outline, FillRule rule, const Matrix& to_device,
                       const Drawing& content) = 0;
  // In both, `content` is drawn on a clear layer of its own, of which only `area` matters.
  virtual void masked(const Box& area, const Drawing& mask, const Drawing& content) = 0;
  virtual void blended(const Box& area, double opacity, Blend blend, const Drawing& content) = 0;

  void fill_as_paths(const scene::GlyphRun& run, const View& view);

 private:
  void draw(const scene::Group& group, const View& view);
};

// A matrix that cannot be inverted draws nothing that has an area.
bool is_drawable(const Matrix& to_device);
// Where an item may leave marks: a picture's edges move to whole pixels, and a glyph to a quarter of one.
inline Box reach_of(const scene::Item& item, const Matrix& to_device) {
  return to_device.bounds(item.bounds).grown(1);
}

// Whether it only moves its children.
bool is_plain(const scene::Group& group);

}  // namespace cardlathe::canvas
