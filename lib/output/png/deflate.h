// Compresses rows of pixels for PNG and PDF, in pieces that can be joined.
#pragma once

#include <string>

#include "drawing/assets/pixels.h"
#include "output/png/row_filter.h"

namespace cardlathe::png {

// Rows of pixels, filtered and compressed. They refer to nothing above them, so they can follow any others.
struct DeflatedRows {
  // Takes into the checksum and the size what was just compressed.
  void count(const std::uint8_t* bytes, std::size_t size);
  void append(const DeflatedRows& below);
  // The body of a PNG, or of a PDF image with predictor 15.
  std::string zlib_stream() const;

  std::string blocks;
  std::uint32_t checksum = 1;
  std::size_t inflated_size = 0;
};

DeflatedRows deflate_rows(const assets::Bitmap& bitmap, Samples samples);
inline std::string deflate_pixels(const assets::Bitmap& bitmap, Samples samples) {
  return deflate_rows(bitmap, samples).zlib_stream();
}

// As a zlib stream. It is slower than deflate_rows(), and smaller. Levels run to 12.
std::string deflate_bytes(std::string_view bytes, int level = 4);
// Several times as fast, and a tenth larger.
std::string deflate_quickly(std::string bytes);

// As zlib, PNG and fonts store numbers.
std::string big_endian(std::size_t number, int bytes = 4);

}  // namespace cardlathe::png
