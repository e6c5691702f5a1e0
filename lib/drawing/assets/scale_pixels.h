// Decodes a raster picture at a given size. It needs no Cairo, so the compilers can call it.
#pragma once

#include "drawing/assets/picture.h"
#include "drawing/assets/pixels.h"
#include "drawing/scene/scene.h"

namespace cardlathe::assets {

// Which pixels are wanted of a picture. `crop` is in fractions of it.
struct Sampling {
  int width = 1;
  int height = 1;
  Box crop{0, 0, 1, 1};
  scene::Tint tint;
  Scaling scaling = Scaling::smooth;

  Hash key(const Picture& picture) const;
};

// Upright, in sRGB and cropped, but not tinted.
Result<Bitmap> scale_pixels(const Picture& picture, const Sampling& sampling);

}  // namespace cardlathe::assets
