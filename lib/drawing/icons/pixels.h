// The grid of the pixel style. One pixel is centred on the origin, so symmetric drawings stay so.
#pragma once

#include "drawing/icons/region.h"

namespace cardlathe::icons {

// A die is 17 pixels wide.
constexpr double kPixel = 48;

// The pixels that `region` half covers.
Region pixelate(const Region& region);
// Moves points onto the edges between pixels, so that lines through them come out equally thick. Points on an
// axis stay there.
Outline on_pixel_edges(const Outline& lines);
// Rows from the top, a space apart, with `#` for ink. The bottom left pixel is the unit square at the origin.
Outline bitmap(std::string_view rows);
// Digits or capitals from a bitmap font, centred; in half pixels if whole ones would overrun `room`.
Region pixel_lettering(std::string_view text, Size room);

}  // namespace cardlathe::icons
