#include "output/png/png_encoder.h"

#include <isa-l/crc.h>

#include "output/png/deflate.h"

namespace cardlathe::png {
namespace {

// libpng could frame the chunks, but its checksum is several times slower than ISA-L's.
void append_chunk(std::string& png, std::string_view type, std::string_view data) {
  png += big_endian(data.size());
  const std::size_t start = png.size();
  png.append(type).append(data);
  png += big_endian(
      crc32_gzip_refl(0, reinterpret_cast<const unsigned char*>(png.data() + start), png.size() - start));
}

}  // namespace

std::string encode_png(const assets::Bitmap& bitmap, double dpi) {
  return frame_png(bitmap.width, bitmap.height, dpi,
                   {bitmap.opaque ? PngColor::rgb : PngColor::rgba,
                    deflate_pixels(bitmap, bitmap.opaque ? Samples::rgb : Samples::rgba)});
}

std::string frame_png(int width, int height, double dpi, const PngBody& body) {
  constexpr char kBitDepth = 8;
  constexpr char kPerMetre = 1;
  constexpr char kPerceptual = 0;
  const std::string density = big_endian(std::lround(dpi * 1000 / kMmPerInch));
  std::string png = "\x89PNG\r\n\x1A\n";
  png.reserve(body.deflated.size() + 128);
  append_chunk(png, "IHDR",
               big_endian(width) + big_endian(height) +
                   std::string{kBitDepth, static_cast<char>(body.color), 0, 0, 0});
  append_chunk(png, "sRGB", std::string{kPerceptual});
  append_chunk(png, "pHYs", density + density + kPerMetre);
  if (!body.palette.empty()) append_chunk(png, "PLTE", body.palette);
  if (!body.palette_alpha.empty()) append_chunk(png, "tRNS", body.palette_alpha);
  append_chunk(png, "IDAT", body.deflated);
  append_chunk(png, "IEND", "");
  return png;
}

}  // namespace cardlathe::png
