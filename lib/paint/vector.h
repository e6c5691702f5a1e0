// Paints scenes onto a page of Cairo's PDF writer, with live text.
#pragma once

#include <optional>
#include <string>
#include <unordered_map>

#include "base/hash.h"
#include "paint/painter.h"

namespace cardlathe::paint {

// A scene::StoredImage is written as a tiny stand-in JPEG, for whoever finishes the PDF to replace.
// This gives back the image's id, if the bytes are such a stand-in.
std::optional<std::string> id_in_stand_in(std::string_view jpeg);

// It takes scenes whose pixels are all in StoredImages: an Image is an SVG, and no shadow is blurred.
// One painter serves a whole document, so that fonts and SVG pictures are written once.
class VectorPainter : public Painter {
 public:
  using Painter::Painter;

 private:
  using FontFace = Handle<cairo_font_face_t, cairo_font_face_destroy>;

  void draw(const scene::GlyphRun& run, const View& view) override;
  void draw(const scene::Image& image, const View& view) override;
  void draw(const scene::StoredImage& image, const View& view) override;
  void draw_shadow(const scene::Group& group, const View& inner) override;

  cairo_surface_t* recording_of(const scene::Image& image, Size size);

  std::unordered_map<Hash, FontFace> fonts_;
  std::unordered_map<Hash, assets::Surface> recordings_;
};

}  // namespace cardlathe::paint
