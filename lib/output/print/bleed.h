// Art beyond the trim. What the deck drew there is kept; where that ends, the ground is mirrored, without
// the text and icons that stand on it. Around a shaped piece, it follows the cut.
#pragma once

#include "drawing/paint/raster.h"

namespace cardlathe::print {

constexpr double kMaxBleed = 25;

// A face in the middle of its bleed, as pixels. An `area` is that of one of its bands, or all of it.
class BledFace {
 public:
  // It has `whole` millimetres with the bleed. The face's drawing extends `drawn` past the trim.
  BledFace(scene::Face face, double drawn, Size whole, double dpi);

  // Lays guides over it, which the bleed must not mirror.
  void cover_with(BledFace guides) { guides_ = std::make_unique<BledFace>(std::move(guides)); }

  Size pixels() const { return pixels_; }
  bool is_opaque() const { return paint::is_opaque(face_); }
  std::vector<paint::Band> bands() const;
  // Equal for areas that have equal pixels.
  Hash key_of(const Box& area) const;

  Result<assets::Bitmap> paint(const Box& area, assets::DecodeErrors& decode_errors) const;
  // In several strips, where that saves memory.
  Status paint_strips(const Box& area, assets::DecodeErrors& decode_errors,
                      const paint::TakeStrip& take) const;

 private:
  Hash with_additions(const Hash& key, const Box& area) const;
  Status mirror(assets::Bitmap& bitmap, const Box& area, assets::DecodeErrors& decode_errors) const;

  scene::Face face_;
  Size pixels_;
  std::optional<Box> drawn_;           // In pixels, if the rest is mirrored from it.
  std::optional<scene::Face> ground_;  // What is mirrored, if that is not all of the face.
  std::unique_ptr<BledFace> guides_;
};

// The same for a PDF: afterwards the drawing extends `wanted` past the trim.
void mirror_edges(scene::Face& face, double drawn, double wanted);

}  // namespace cardlathe::print
