// Art beyond the trim. What the deck drew there is kept; where that ends, the edge is mirrored.
#pragma once

#include "assets/picture.h"
#include "assets/pixels.h"
#include "scene/scene.h"

namespace cardlathe::output {

constexpr double kMaxBleed = 25;

// Paints the face in the middle of `whole` millimetres. Its drawing extends `drawn` past the trim.
Result<assets::Bitmap> paint_with_bleed(scene::Face face, double drawn, Size whole, double dpi,
                                        assets::Damage& damage);

// The same for a PDF: afterwards the drawing extends `wanted` past the trim.
void mirror_edges(scene::Face& face, double drawn, double wanted);

}  // namespace cardlathe::output
