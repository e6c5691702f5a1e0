// Paints several faces onto one bitmap, such as a sheet of cards.
#pragma once

#include "base/color.h"
#include "drawing/assets/picture.h"
#include "drawing/assets/pixels.h"
#include "drawing/scene/scene.h"

namespace cardlathe::paint {

// `color` must be opaque.
assets::Bitmap filled_bitmap(Size pixels, Color color);
assets::Bitmap clear_bitmap(Size pixels);
// With its top left at `at`, in whole pixels.
void draw_over(assets::Bitmap& ground, const assets::Bitmap& picture, Point at = {});
// Stretches the face to fill whole pixels exactly.
Result<assets::Bitmap> paint_to_fill(scene::Face face, Size pixels, assets::DecodeErrors& decode_errors);

}  // namespace cardlathe::paint
