// Embedded ICC profiles. A profile that is broken, or for other channels than the picture has, is ignored.
#pragma once

#include <string_view>

#include "drawing/assets/pixels.h"

namespace cardlathe::assets {

// Whether RGB or grey pixels under this profile differ visibly from sRGB.
bool changes_colors(std::string_view profile);
// `bitmap` is what join_planes() made of planes in `model`.
void convert_to_srgb(Bitmap& bitmap, ColorModel model, std::string_view profile);

}  // namespace cardlathe::assets
