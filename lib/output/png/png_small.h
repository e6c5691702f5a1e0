// Writes a bitmap as a small PNG file, slowly.
#pragma once

#include <string>

#include "drawing/assets/pixels.h"

namespace cardlathe::png {

// The same pixels as encode_png() stores, in as few bytes as a search of palettes and filters finds.
std::string encode_small_png(const assets::Bitmap& bitmap, double dpi);

}  // namespace cardlathe::png
