// Writes a bitmap as a PNG file, quickly.
#pragma once

#include <string>

#include "drawing/assets/pixels.h"

namespace cardlathe::png {

// Eight bits, with alpha only if the bitmap is not opaque. It states its resolution and that it is sRGB, and
// no time.
std::string encode_png(const assets::Bitmap& bitmap, double dpi);

// By their numbers in a file's header.
enum class PngColor : char { rgb = 2, indexed = 3, rgba = 6 };

struct PngBody {
  PngColor color = PngColor::rgb;
  std::string deflated;
  std::string palette;
  std::string palette_alpha;
};

// The file around pixels that are compressed already.
std::string frame_png(int width, int height, double dpi, const PngBody& body);

}  // namespace cardlathe::png
