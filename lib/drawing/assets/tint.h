// Recolours a picture's pixels.
#pragma once

#include "drawing/assets/pixels.h"
#include "drawing/scene/scene.h"

namespace cardlathe::assets {

// Whether the tint changes finished pixels; `current_color` acts earlier, while an SVG is drawn.
bool changes_pixels(const scene::Tint& tint);
// The colour's own alpha fades the picture.
void apply_tint(Bitmap& bitmap, const scene::Tint& tint);

}  // namespace cardlathe::assets
