// Paints scenes as pixels.
#pragma once

#include <functional>
#include <optional>

#include "drawing/assets/picture.h"
#include "drawing/assets/pixels.h"
#include "drawing/paint/bands.h"

namespace cardlathe::paint {

// Whole pixels: each side is rounded once.
Size pixel_size(Size mm, double dpi);

// A picture that turns out to be unreadable is skipped and added to `decode_errors`.
Result<assets::Bitmap> paint_face(const scene::Face& face, double dpi, assets::DecodeErrors& decode_errors);
// Only the rows of one band of it.
Result<assets::Bitmap> paint_band(const scene::Face& face, const Band& band,
                                  assets::DecodeErrors& decode_errors);
// The same, a strip at a time.
using TakeStrip = std::function<void(const assets::Bitmap&)>;
Status paint_band(const scene::Face& face, const Band& band, assets::DecodeErrors& decode_errors,
                  const TakeStrip& take);
inline bool is_opaque(const scene::Face& face) {
  return face.white_ground && (!face.is_cut() || face.white_outside);
}

// How much of each pixel of `area` the outline covers.
assets::Plane coverage_of(const Outline& outline, const Box& area);

// `alpha` is stretched over `area`, a box of whole pixels. The softer the shadow, the fewer samples it has.
struct ShadowMask {
  assets::Plane alpha;
  Box area;
};

// `to_device` maps the group's inner space to pixels. Nothing if the shadow misses `visible`.
std::optional<ShadowMask> cast_shadow(const scene::Group& group, const Matrix& to_device, const Box& visible,
                                      assets::DecodeErrors& decode_errors);

}  // namespace cardlathe::paint
