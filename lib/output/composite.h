// Pictures made of faces.
#pragma once

#include "assets/picture.h"
#include "assets/pixels.h"
#include "base/color.h"
#include "scene/scene.h"

namespace cardlathe::output {

// `color` must be opaque.
assets::Bitmap filled_bitmap(Size pixels, Color color);
// With its top left at `at`, in whole pixels.
void draw_over(assets::Bitmap& ground, const assets::Bitmap& picture, Point at = {});
// Stretches the face to fill whole pixels exactly.
Result<assets::Bitmap> paint_to_fill(scene::Face face, Size pixels, assets::Damage& damage);

}  // namespace cardlathe::output
