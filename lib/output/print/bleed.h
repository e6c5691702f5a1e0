// Art beyond the trim. What the deck drew there is kept; where that ends, the ground is mirrored, without
// the text and icons that stand on it. Around a shaped piece, it follows the cut.
#pragma once

#include "drawing/assets/picture.h"
#include "drawing/assets/pixels.h"
#include "drawing/scene/scene.h"

namespace cardlathe::print {

constexpr double kMaxBleed = 25;

// Paints the face in the middle of `whole` millimetres. Its drawing extends `drawn` past the trim.
Result<assets::Bitmap> paint_with_bleed(scene::Face face, double drawn, Size whole, double dpi,
                                        assets::DecodeErrors& decode_errors);

// The same for a PDF: afterwards the drawing extends `wanted` past the trim.
void mirror_edges(scene::Face& face, double drawn, double wanted);

}  // namespace cardlathe::print
