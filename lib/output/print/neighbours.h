// How much of its bleed a piece may show on a sheet: all of it where it has no neighbour, else as far as half
// the gap. Both are measured from the top left of the piece, with the first `filled` cells in use.
#pragma once

#include "output/print/page_grid.h"

namespace cardlathe::print {

Box shown_box(const Grid& grid, int index, int filled, const PrintOptions& options);
// Nested boxes overlap, so a polygon parts their pieces. It is empty where the box is enough.
Outline shown_polygon(const Grid& grid, int index, int filled, double bleed);

}  // namespace cardlathe::print
