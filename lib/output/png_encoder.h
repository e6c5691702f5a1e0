#pragma once

#include <string>

#include "assets/pixels.h"

namespace cardlathe::output {

// Eight bits, with alpha only if the bitmap is not opaque. It states its resolution and that it is sRGB, and
// no time.
std::string encode_png(const assets::Bitmap& bitmap, double dpi);

}  // namespace cardlathe::output
