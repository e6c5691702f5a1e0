// Tells the noise that another release of a drawing library makes from a change to the picture.
// docs/reference/output.md gives the rule, and docs/internals/platforms.md the measurements behind it.
#pragma once

#include "drawing/assets/pixels.h"

namespace cardlathe::png {

// Whether noise explains how the pixel at `x`, `y` differs. The two must be the same size.
bool is_noise(const assets::Bitmap& before, const assets::Bitmap& after, int x, int y);

}  // namespace cardlathe::png
