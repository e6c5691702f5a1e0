// Draws and measures an SVG that has become scene items.
#pragma once

#include <cairo.h>

#include "drawing/scene/scene.h"

namespace cardlathe::svg {

// `page` is the part of the surface that the picture covers.
void paint_shapes(cairo_t* cr, const scene::Items& shapes, const Matrix& to_device, const Box& page);
// Of all that they fill and stroke, on a page of that size or off it.
Box ink_of(const scene::Items& shapes, Size page);

}  // namespace cardlathe::svg
