#include "drawing/assets/pixels.h"

#include <cstring>
#include <new>

#include "drawing/assets/plain_png.h"

namespace cardlathe::assets {
namespace {

constexpr std::size_t kAlignment = 64;

using In = const std::uint8_t* __restrict;
using Out = std::uint8_t* __restrict;
using Pixels = std::uint32_t* __restrict;

// Returns the AND of all alphas.
CARDLATHE_PIXEL_LOOP std::uint8_t split_rgba_row(In rgba, Out r, Out g, Out b, Out a, int width) {
  std::uint8_t all = 255;
  for (int x = 0; x < width; ++x) {
    a[x] = rgba[4 * x + 3];
    r[x] = scale_level(rgba[4 * x], a[x]);
    g[x] = scale_level(rgba[4 * x + 1], a[x]);
    b[x] = scale_level(rgba[4 * x + 2], a[x]);
    all &= a[x];
  }
  return all;
}

CARDLATHE_PIXEL_LOOP void split_rgb_row(In rgb, Out r, Out g, Out b, int width) {
  for (int x = 0; x < width; ++x) {
    r[x] = rgb[3 * x];
    g[x] = rgb[3 * x + 1];
    b[x] = rgb[3 * x + 2];
  }
}

CARDLATHE_PIXEL_LOOP void join_rgb(In r, In g, In b, Pixels out, int width) {
  for (int x = 0; x < width; ++x) out[x] = pack_pixel(r[x], g[x], b[x]);
}

// Resampling can ring a colour above its alpha.
CARDLATHE_PIXEL_LOOP void join_rgba(In r, In g, In b, In a, Pixels out, int width) {
  for (int x = 0; x < width; ++x) {
    out[x] = pack_pixel(std::min(r[x], a[x]), std::min(g[x], a[x]), std::min(b[x], a[x]), a[x]);
  }
}

// JFIF's matrix, in 16-bit fixed point.
CARDLATHE_PIXEL_LOOP void join_ycbcr(In luma, In blue, In red, Pixels out, int width) {
  for (int x = 0; x < width; ++x) {
    const int y = (luma[x] << 16) + (1 << 15);
    const int cb = blue[x] - 128;
    const int cr = red[x] - 128;
    const auto level = [](int fixed) { return std::min(std::max(fixed >> 16, 0), 255); };
    out[x] = pack_pixel(level(y + 91881 * cr), level(y - 22554 * cb - 46802 * cr), level(y + 116130 * cb));
  }
}

}  // namespace

Rows::Rows(std::size_t row_bytes, int count)
    : stride_((row_bytes + kAlignment - 1) / kAlignment * kAlignment),
      bytes_(stride_ * count),
      // Not aligned_alloc, whose freed blocks glibc does not reuse. A vector loop may read past the last row.
      block_(std::malloc(bytes_ + 2 * kAlignment)) {
  if (!block_) throw std::bad_alloc();
  data_ =
      static_cast<std::uint8_t*>(block_.get()) + -reinterpret_cast<std::uintptr_t>(block_.get()) % kAlignment;
}

void Rows::release(void* block) { std::free(block); }

void Rows::clear() { std::memset(data_, 0, bytes_); }

bool split_row(const std::uint8_t* pixels, Planes& planes, int y) {
  std::vector<Plane>& c = planes.channels;
  if (c.size() == 4)
    return split_rgba_row(pixels, c[0].rows[y], c[1].rows[y], c[2].rows[y], c[3].rows[y], c[0].width) == 255;
  split_rgb_row(pixels, c[0].rows[y], c[1].rows[y], c[2].rows[y], c[0].width);
  return true;
}

Planes split_rgba(const Rows& rgba, int width, int height) {
  Planes planes{ColorModel::rgba};
  std::vector<Plane>& c = planes.channels;
  for (int i = 0; i < 4; ++i) c.emplace_back(width, height);
  bool opaque = true;
  for (int y = 0; y < height; ++y) opaque = split_row(rgba[y], planes, y) && opaque;
  if (opaque) {
    planes.model = ColorModel::rgb;
    c.pop_back();
  }
  return planes;
}

Bitmap join_planes(const Planes& planes) {
  const std::vector<Plane>& c = planes.channels;
  Bitmap bitmap(c[0].width, c[0].height);
  bitmap.opaque = planes.model != ColorModel::rgba;
  for (int y = 0; y < bitmap.height; ++y) {
    const auto in = [&](std::size_t channel) { return c[std::min(channel, c.size() - 1)].rows[y]; };
    std::uint32_t* out = bitmap.row(y);
    switch (planes.model) {
      case ColorModel::gray:
      case ColorModel::rgb:
      case ColorModel::cmyk: join_rgb(in(0), in(1), in(2), out, bitmap.width); break;
      case ColorModel::ycbcr:
      case ColorModel::ycck: join_ycbcr(in(0), in(1), in(2), out, bitmap.width); break;
      case ColorModel::rgba: join_rgba(in(0), in(1), in(2), in(3), out, bitmap.width); break;
    }
    if (planes.model != ColorModel::cmyk && planes.model != ColorModel::ycck) continue;
    const std::uint32_t invert = planes.model == ColorModel::ycck ? 0xFFFFFF : 0;
    for (int x = 0; x < bitmap.width; ++x) out[x] = ((out[x] ^ invert) & 0xFFFFFF) | in(3)[x] << 24;
  }
  return bitmap;
}

}  // namespace cardlathe::assets
