// Draws SVG with librsvg, which is loaded on first use: it and its libraries take longer to load than a card
// to draw.
#pragma once

#include "assets/cairo_handles.h"
#include "assets/picture.h"
#include "scene/scene.h"

namespace cardlathe::assets {

// At the picture's own size, from the origin. Only a `current_color` tint has an effect.
Status draw_svg(cairo_t* cr, const PictureInfo& picture, const scene::Tint& tint);
Result<Bitmap> rasterize_svg(const PictureInfo& picture, const Box& crop, int width, int height,
                             const scene::Tint& tint);

}  // namespace cardlathe::assets
