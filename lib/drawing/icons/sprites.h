// The pixel style's own drawings of the pictograms whose detail a coarse grid would lose.
#pragma once

#include "drawing/icons/figure.h"

namespace cardlathe::icons {

std::optional<Region> find_sprite(Pictogram pictogram);

}  // namespace cardlathe::icons
