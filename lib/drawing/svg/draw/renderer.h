// Draws SVG with librsvg, which is loaded on first use: it and its libraries take longer to load than a card
// to draw.
#pragma once

#include "drawing/assets/cairo_handles.h"
#include "drawing/assets/picture.h"
#include "drawing/scene/scene.h"

namespace cardlathe::svg {

// At the picture's own size, from the origin. Only a `current_color` tint has an effect.
Status draw_svg(cairo_t* cr, const assets::PictureInfo& picture, const scene::Tint& tint);
Result<assets::Bitmap> rasterize_svg(const assets::PictureInfo& picture, const Box& crop, int width,
                                     int height, const scene::Tint& tint);

}  // namespace cardlathe::svg
