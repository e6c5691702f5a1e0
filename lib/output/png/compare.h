// Compares a picture with its golden by pixels rather than bytes, so that goldens outlive a library upgrade.
#pragma once

#include "base/bytes.h"
#include "base/result.h"
#include "drawing/assets/pixels.h"

namespace cardlathe::png {

// Which differences do not count. library_noise.h tells noise.
enum class Forgive { noise, nothing };

struct Difference {
  std::size_t pixels = 0;
  double percent = 0;
  Box area;  // Around them.
};

Result<assets::Bitmap> decode_golden(const Bytes& png);
// The two must be the same size.
Difference compare(const assets::Bitmap& a, const assets::Bitmap& b, Forgive forgive = Forgive::noise);
// `b`, faded to grey, with the pixels that differ from `a` in red.
assets::Bitmap difference_picture(const assets::Bitmap& a, const assets::Bitmap& b, Forgive forgive);

}  // namespace cardlathe::png
