// Calls librsvg and the libraries that it brings along, loading them on first use.
#pragma once

#include "base/on_demand.h"
#include "drawing/svg/svg.h"

namespace cardlathe::svg {

// Null if it is not installed.
inline void* librsvg() {
  static void* const kLibrary = load_library("rsvg-2");
  return kLibrary;
}

// Makes SVG text on this thread use the bundled fonts and no others. False if they cannot be handed over.
bool confine_fonts();

// Of all that it fills and strokes, on its page or off it, at its own size.
Result<Box> shape_bounds(const assets::PictureInfo& picture);

}  // namespace cardlathe::svg

#define LIBRSVG(name) ON_DEMAND(svg::librsvg(), name)
