// Spreads a piece that is larger than the paper over sheets that overlap. Lengths are millimetres.
#pragma once

#include "output/print/page_grid.h"

namespace cardlathe::print {

struct Tile {
  Grid grid;          // Its one cell is the whole piece, and so runs off the page.
  Box window;         // The part of the page that is printed.
  Box share;          // Within that, what is left once the sheets are joined. They meet in mid overlap.
  std::string place;  // Such as "row 1 of 2, column 2 of 3".
};

// As few as can be, all of one size, across and then down.
Result<std::vector<Tile>> plan_tiles(Size card, const PrintOptions& options);

// In the margin, in line with each side of the tile's share.
Outline joining_marks(const Tile& tile);

}  // namespace cardlathe::print
