// Scales a decoded picture's planes to another size.
#pragma once

#include "base/compositing.h"
#include "base/result.h"
#include "drawing/assets/pixels.h"

namespace cardlathe::assets {

// Scales the part `crop`, in fractions of the picture, so that every plane is `width` by `height`.
Result<Planes> resample(const Planes& source, const Box& crop, int width, int height, Scaling scaling);

}  // namespace cardlathe::assets
