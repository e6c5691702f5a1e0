#pragma once

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <random>
#include <string>
#include <vector>

// It needs the declarations of <cstdio>.
#include <jpeglib.h>

#include "base/handle.h"

namespace cardlathe::test {

// Smooth colour with grain, which compresses about as a painting does.
inline std::string photograph(unsigned seed, unsigned width = 1200, unsigned height = 900) {
  jpeg_error_mgr errors{};
  jpeg_compress_struct jpeg{.err = jpeg_std_error(&errors)};
  jpeg_create_compress(&jpeg);
  unsigned char* bytes = nullptr;
  unsigned long size = 0;
  jpeg_mem_dest(&jpeg, &bytes, &size);
  jpeg.image_width = width;
  jpeg.image_height = height;
  jpeg.input_components = 3;
  jpeg.in_color_space = JCS_RGB;
  jpeg_set_defaults(&jpeg);
  jpeg_set_quality(&jpeg, 85, TRUE);
  jpeg_start_compress(&jpeg, TRUE);
  std::minstd_rand grain(seed + 1);
  std::vector<unsigned char> row(std::size_t{width} * 3);
  while (jpeg.next_scanline < jpeg.image_height) {
    for (unsigned i = 0; i < row.size(); ++i) {
      const unsigned wave = (i / 9 * (i % 3 + 1) + jpeg.next_scanline / 2 + seed * 37) % 400;
      row[i] = static_cast<unsigned char>(std::min(wave, 400 - wave) + grain() % 24);
    }
    unsigned char* rows = row.data();
    jpeg_write_scanlines(&jpeg, &rows, 1);
  }
  jpeg_finish_compress(&jpeg);
  jpeg_destroy_compress(&jpeg);
  const Handle<unsigned char, std::free> owner(bytes);
  return {reinterpret_cast<const char*>(bytes), size};
}

}  // namespace cardlathe::test
