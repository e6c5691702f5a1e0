// The pixel style's own drawings of the pictograms whose detail a coarse grid would lose.
#pragma once

#include "assets/icons/figure.h"

namespace cardlathe::assets::icons {

std::optional<Region> find_sprite(Pictogram pictogram);

}  // namespace cardlathe::assets::icons
