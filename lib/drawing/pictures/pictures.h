// Opens any picture, raster or SVG, and gives its pixels.
#pragma once

#include "drawing/assets/scale_pixels.h"

namespace cardlathe::pictures {

// The format is told by the content, whatever the file is called.
Result<assets::PictureInfo> inspect(const Bytes& bytes);
// Most pictures are one card's own. Keeping an SVG's shapes for a use that never comes costs half as much
// again.
enum class Keep { at_once, if_repeated };
// Inspects a resource, and keeps the answer for its content.
Result<assets::PictureHandle> open(const ir::ResourceRef& resource, Keep keep = Keep::at_once);

// Pixels of an exact size: upright, in sRGB, cropped and tinted.
Result<assets::Bitmap> rasterize(const assets::Picture& picture, const assets::Sampling& sampling);
// Whether all of it decodes, which its header does not show. The answer is kept for each content.
Status verify(const assets::Picture& picture);

// A bitmap without its transparent margins, which cost as much to blend as its pixels do.
struct Sprite {
  assets::Bitmap bitmap;
  int left = 0;
  int top = 0;
};

// What rasterize() gives, trimmed and cached.
std::shared_ptr<const Result<Sprite>> find_sprite(const assets::Picture& picture,
                                                  const assets::Sampling& sampling);

}  // namespace cardlathe::pictures
