// Pixels in memory: planes as decoders and the resampler have them, bitmaps as the painter has them.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <string>
#include <vector>

#include "base/geometry.h"
#include "base/handle.h"

// Loops over pixels are compiled for several instruction sets. All give the same bytes. It takes glibc's
// loader to pick one.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__SANITIZE_THREAD__)
#define CARDLATHE_PIXEL_LOOP [[gnu::target_clones("avx2", "sse4.2", "default")]]
#else
#define CARDLATHE_PIXEL_LOOP
#endif

namespace cardlathe::assets {

// Rows of bytes, each aligned for vector instructions. They start out uninitialised.
class Rows {
 public:
  Rows() = default;
  Rows(std::size_t row_bytes, int count);

  std::size_t stride() const { return stride_; }
  std::size_t bytes() const { return bytes_; }
  std::uint8_t* operator[](int y) { return data_ + stride_ * y; }
  const std::uint8_t* operator[](int y) const { return data_ + stride_ * y; }
  void clear();

 private:
  static void release(void* block);

  std::size_t stride_ = 0;
  std::size_t bytes_ = 0;
  Handle<void, release> block_;
  std::uint8_t* data_ = nullptr;
};

// One channel, a byte for each sample.
struct Plane {
  Plane(int columns, int lines)
      : width(columns), height(lines), extent{1.0 * columns, 1.0 * lines}, rows(columns, lines) {}

  int width;
  int height;
  Size extent;  // What the picture covers of it: a subsampled plane may end part-way through a sample.
  Rows rows;
};

// `rgba` is premultiplied. `cmyk` and `ycck` are stored inverted, as in JPEG files.
enum class ColorModel { gray, rgb, rgba, ycbcr, cmyk, ycck };

struct Planes {
  ColorModel model = ColorModel::rgb;
  std::vector<Plane> channels;
};

// Premultiplied 0xAARRGGBB, as Cairo has it.
struct Bitmap {
  Bitmap(int columns, int lines) : width(columns), height(lines), rows(std::size_t{4} * columns, lines) {}

  std::uint32_t* row(int y) { return reinterpret_cast<std::uint32_t*>(rows[y]); }
  const std::uint32_t* row(int y) const { return reinterpret_cast<const std::uint32_t*>(rows[y]); }

  int width;
  int height;
  Rows rows;
  bool opaque = false;  // Every alpha is known to be 255.
};

constexpr std::uint32_t pack_pixel(unsigned r, unsigned g, unsigned b, unsigned a = 255) {
  return a << 24 | r << 16 | g << 8 | b;
}

// a * b / 255, rounded.
constexpr std::uint8_t scale_level(std::uint8_t a, std::uint8_t b) {
  const std::uint16_t product = a * b + 128;
  return (product + (product >> 8)) >> 8;
}

constexpr std::uint32_t premultiply(std::uint32_t pixel) {
  const std::uint8_t a = pixel >> 24;
  return pack_pixel(scale_level(pixel >> 16, a), scale_level(pixel >> 8, a), scale_level(pixel, a), a);
}

constexpr std::uint32_t unpremultiply(std::uint32_t pixel) {
  const unsigned a = pixel >> 24;
  if (a == 0 || a == 255) return pixel;
  const auto level = [&](int shift) { return std::min(((pixel >> shift & 255) * 255 + a / 2) / a, 255U); };
  return pack_pixel(level(16), level(8), level(0), a);
}

// Splits straight R, G, B and, with four channels, A bytes into row `y`. It gives whether they are opaque.
bool split_row(const std::uint8_t* pixels, Planes& planes, int y);
// Splits rows of straight R, G, B, A bytes. The alpha plane is left out if all is opaque.
Planes split_rgba(const Rows& rgba, int width, int height);
// Joins planes of one size. Inks come out as inverted C, M, Y and K in the places of R, G, B and A, for
// convert_to_srgb() to finish.
Bitmap join_planes(const Planes& planes);

}  // namespace cardlathe::assets
