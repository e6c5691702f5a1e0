// Blurs a plane of samples, for shadows.
#pragma once

#include "drawing/assets/pixels.h"

namespace cardlathe::paint {

// A Gaussian blur, with nothing beyond the edges. It takes time in proportion to the deviations, which are in
// samples.
void blur(assets::Plane& plane, double deviation_x, double deviation_y);

}  // namespace cardlathe::paint
