#pragma once

#include <string>

#include "assets/pixels.h"
#include "output/row_filter.h"

namespace cardlathe::output {

// The bitmap's rows, filtered, as a zlib stream: the body of a PNG, or of a PDF image with predictor 15.
std::string deflate_pixels(const assets::Bitmap& bitmap, Samples samples);

}  // namespace cardlathe::output
