#pragma once

#include <string>

#include "assets/pixels.h"
#include "output/row_filter.h"

namespace cardlathe::output {

// Rows of pixels, filtered and compressed. They refer to nothing above them, so they can follow any others.
struct DeflatedRows {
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

// As a zlib stream. It is for text and fonts, where it gains more over deflate_rows() than it costs.
std::string deflate_bytes(std::string_view bytes);

// As zlib and PNG store numbers.
std::string big_endian(std::uint32_t number);

}  // namespace cardlathe::output
