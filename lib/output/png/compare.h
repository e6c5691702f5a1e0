// Compares a picture with its golden by pixels rather than bytes, so that goldens outlive a library upgrade.
#pragma once

#include "base/bytes.h"
#include "base/result.h"
#include "drawing/assets/pixels.h"

namespace cardlathe::png {

// A pixel differs if one of its channels is further off than this.
constexpr int kChannelSlack = 8;

struct Difference {
  std::size_t pixels = 0;
  double percent = 0;
  Box area;  // Around them.
};

Result<assets::Bitmap> decode_golden(const Bytes& png);
// The two must be the same size.
Difference compare(const assets::Bitmap& a, const assets::Bitmap& b);
// `b`, faded to grey, with the pixels that differ from `a` in red.
assets::Bitmap difference_picture(const assets::Bitmap& a, const assets::Bitmap& b);

}  // namespace cardlathe::png
