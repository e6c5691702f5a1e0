#include "output/png/band_deflater.h"

namespace cardlathe::png {
namespace {

constexpr std::size_t kCacheBytes = 12 << 20;
constexpr std::size_t kOverflowBytes = 256 << 20;

struct Trailer {
  std::size_t checksum;
  std::size_t inflated_size;
};

std::string stored(const DeflatedRows& rows) {
  return with_trailer(rows.blocks, Trailer{rows.checksum, rows.inflated_size});
}

DeflatedRows restored(std::string bytes) {
  const auto trailer = take_trailer<Trailer>(bytes);
  return {std::move(bytes), static_cast<std::uint32_t>(trailer.checksum), trailer.inflated_size};
}

}  // namespace

BandDeflater::BandDeflater()
    : bands_(kCacheBytes, [](const Encoded& band) { return band.rows ? band.rows->blocks.capacity() : 0; }),
      overflow_(kOverflowBytes) {}

BandDeflater::Encoded BandDeflater::encode(const paint::Band& band, Samples samples, const Paint& paint) {
  if (std::optional<std::string> bytes = overflow_.find(band.key)) return {restored(std::move(*bytes))};
  assets::DecodeErrors found;
  DeflatedRows rows;
  const Status painted = paint(
      band.area, found, [&](const assets::Bitmap& strip) { rows.append(deflate_rows(strip, samples)); });
  if (!painted) return {painted.error()};
  if (found.empty()) overflow_.offer(band.key, rows.blocks.size(), false, [&] { return stored(rows); });
  return {std::move(rows), std::move(found)};
}

Result<std::string> BandDeflater::deflate(const std::vector<paint::Band>& bands, Samples samples,
                                          const Paint& paint, assets::DecodeErrors& decode_errors) {
  DeflatedRows all;
  for (const paint::Band& band : bands) {
    const auto make = [&] { return encode(band, samples, paint); };
    const auto encoded =
        band.likely_unique ? bands_.get_if_repeated(band.key, make) : bands_.get(band.key, make);
    if (!encoded->rows) return encoded->rows.error();
    decode_errors.insert(encoded->decode_errors.begin(), encoded->decode_errors.end());
    all.append(*encoded->rows);
  }
  return all.zlib_stream();
}

}  // namespace cardlathe::png
