#include "output/png/compare.h"

#include <cstring>

#include "drawing/assets/decoders.h"

namespace cardlathe::png {
namespace {

bool differ(std::uint32_t a, std::uint32_t b) {
  return std::ranges::any_of(std::initializer_list<int>{0, 8, 16, 24}, [&](int shift) {
    return std::abs(static_cast<int>(a >> shift & 255) - static_cast<int>(b >> shift & 255)) > kChannelSlack;
  });
}

}  // namespace

Result<assets::Bitmap> decode_golden(const Bytes& png) {
  const Result<assets::Planes> planes = assets::decode_png(png);
  if (!planes) return planes.error();
  return assets::join_planes(*planes);
}

Difference compare(const assets::Bitmap& a, const assets::Bitmap& b) {
  Difference difference;
  for (int y = 0; y < a.height; ++y) {
    if (std::memcmp(a.row(y), b.row(y), sizeof(std::uint32_t) * a.width) == 0) continue;
    for (int x = 0; x < a.width; ++x) {
      if (!differ(a.row(y)[x], b.row(y)[x])) continue;
      ++difference.pixels;
      difference.area = difference.area.united({1.0 * x, 1.0 * y, 1, 1});
    }
  }
  difference.percent = 100.0 * static_cast<double>(difference.pixels) / a.width / a.height;
  return difference;
}

assets::Bitmap difference_picture(const assets::Bitmap& a, const assets::Bitmap& b) {
  assets::Bitmap picture(b.width, b.height);
  picture.opaque = true;
  for (int y = 0; y < b.height; ++y) {
    std::transform(a.row(y), a.row(y) + a.width, b.row(y), picture.row(y),
                   [](std::uint32_t before, std::uint32_t after) {
                     const unsigned faded = 255 - ((after >> 24) - (after >> 8 & 255)) / 5;
                     return differ(before, after) ? assets::pack_pixel(255, 0, 0)
                                                  : assets::pack_pixel(faded, faded, faded);
                   });
  }
  return picture;
}

}  // namespace cardlathe::png
