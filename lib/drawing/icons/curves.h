// Turns a region's fine polygon back into curves, which stay smooth at any size and keep a PDF small.
#pragma once

#include "drawing/icons/region.h"

namespace cardlathe::icons {

Outline fit_curves(const Region& region);

}  // namespace cardlathe::icons
