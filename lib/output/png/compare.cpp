#include "output/png/compare.h"

#include <cstring>

#include "drawing/assets/decoders.h"
#include "output/png/library_noise.h"

namespace cardlathe::png {
namespace {

bool differ(const assets::Bitmap& a, const assets::Bitmap& b, int x, int y, Forgive forgive) {
  return a.row(y)[x] != b.row(y)[x] && (forgive == Forgive::nothing || !is_noise(a, b, x, y));
}

}  // namespace

Result<assets::Bitmap> decode_golden(const Bytes& png) {
  const Result<assets::Planes> planes = assets::decode_png(png);
  if (!planes) return planes.error();
  return assets::join_planes(*planes);
}

Difference compare(const assets::Bitmap& a, const assets::Bitmap& b, Forgive forgive) {
  Difference difference;
  for (int y = 0; y < a.height; ++y) {
    if (std::memcmp(a.row(y), b.row(y), sizeof(std::uint32_t) * a.width) == 0) continue;
    for (int x = 0; x < a.width; ++x) {
      if (!differ(a, b, x, y, forgive)) continue;
      ++difference.pixels;
      difference.area = difference.area.united({1.0 * x, 1.0 * y, 1, 1});
    }
  }
  difference.percent = 100.0 * static_cast<double>(difference.pixels) / a.width / a.height;
  return difference;
}

assets::Bitmap difference_picture(const assets::Bitmap& a, const assets::Bitmap& b, Forgive forgive) {
  assets::Bitmap picture(b.width, b.height);
  picture.opaque = true;
  for (int y = 0; y < b.height; ++y) {
    for (int x = 0; x < b.width; ++x) {
      const std::uint32_t after = b.row(y)[x];
      const unsigned faded = 255 - ((after >> 24) - (after >> 8 & 255)) / 5;
      picture.row(y)[x] = differ(a, b, x, y, forgive) ? assets::pack_pixel(255, 0, 0)
                                                      : assets::pack_pixel(faded, faded, faded);
    }
  }
  return picture;
}

}  // namespace cardlathe::png
