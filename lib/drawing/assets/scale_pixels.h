// Pictures that are made of pixels, at another size. It needs no Cairo, so the compilers can call it.
#pragma once

#include "drawing/assets/raster.h"

namespace cardlathe::assets {

// Upright, in sRGB and cropped, but not tinted.
Result<Bitmap> scale_pixels(const Picture& picture, const Sampling& sampling);

}  // namespace cardlathe::assets
