// Pictures as pixels of an exact size: upright, in sRGB, cropped and tinted.
#pragma once

#include <memory>

#include "drawing/assets/picture.h"
#include "drawing/assets/pixels.h"
#include "drawing/scene/scene.h"

namespace cardlathe::assets {

struct Sampling {
  int width = 1;
  int height = 1;
  Box crop{0, 0, 1, 1};
  scene::Tint tint;
  Scaling scaling = Scaling::smooth;

  Hash key(const Picture& picture) const;
};

Result<Bitmap> rasterize(const Picture& picture, const Sampling& sampling);

// A bitmap without its transparent margins, which cost as much to blend as its pixels do.
struct Sprite {
  Bitmap bitmap;
  int left = 0;
  int top = 0;
};

// As rasterize(), remembered by content.
std::shared_ptr<const Result<Sprite>> find_sprite(const Picture& picture, const Sampling& sampling);

}  // namespace cardlathe::assets
