#include "output/png/banded_png.h"

#include "drawing/paint/raster.h"
#include "output/png/png_encoder.h"

namespace cardlathe::png {
namespace {

constexpr std::size_t kCacheBytes = 12 << 20;

}  // namespace

BandedPngs::BandedPngs()
    : bands_(kCacheBytes, [](const Encoded& band) { return band.rows ? band.rows->blocks.capacity() : 0; }) {}

Result<std::string> BandedPngs::encode(const scene::Face& face, double dpi,
                                       assets::DecodeErrors& decode_errors) {
  const Size pixels = paint::pixel_size(face.size, dpi);
  const bool opaque = paint::is_opaque(face);
  DeflatedRows all;
  for (const paint::Band& band : paint::split_into_bands(face, pixels)) {
    const auto make = [&]() -> Encoded {
      assets::DecodeErrors found;
      DeflatedRows rows;
      const Status painted = paint::paint_band(face, band, found, [&](const assets::Bitmap& strip) {
        rows.append(deflate_rows(strip, opaque ? Samples::rgb : Samples::rgba));
      });
      if (!painted) return {painted.error()};
      return {std::move(rows), std::move(found)};
    };
    const auto encoded =
        band.likely_unique ? bands_.get_if_repeated(band.key, make) : bands_.get(band.key, make);
    if (!encoded->rows) return encoded->rows.error();
    decode_errors.insert(encoded->decode_errors.begin(), encoded->decode_errors.end());
    all.append(*encoded->rows);
  }
  return frame_png(static_cast<int>(pixels.width), static_cast<int>(pixels.height), dpi,
                   {opaque ? PngColor::rgb : PngColor::rgba, all.zlib_stream()});
}

}  // namespace cardlathe::png
