#include <doctest/doctest.h>

#include <array>
#include <random>

#include "output/compare.h"
#include "output/png_encoder.h"
#include "support/support.h"

namespace cardlathe::test {

TEST_CASE("any pixels come back from a PNG exactly") {
  std::mt19937 random(5);
  for (int round = 0; round < 60; ++round) {
    assets::Bitmap bitmap(1 + static_cast<int>(random() % 500), 1 + static_cast<int>(random() % 300));
    bitmap.opaque = round % 2 == 0;
    const std::uint32_t noise = round % 3 == 0 ? 0x03030303 : 0xFFFFFFFF;
    for (int y = 0; y < bitmap.height; ++y) {
      // Repeated, nearly repeated and busy rows each take another filter.
      const auto rarity = y == 0 ? 1 : std::array{1U, 9U, 100'000U}[random() % 3];
      for (int x = 0; x < bitmap.width; ++x) {
        const std::uint32_t fresh =
            assets::premultiply((random() & noise) | (bitmap.opaque ? 0xFF000000 : 0));
        bitmap.row(y)[x] = random() % rarity == 0 ? fresh : bitmap.row(y - 1)[x];
      }
    }
    const Result<assets::Bitmap> read = output::decode_golden(Bytes(output::encode_png(bitmap, 300)));
    REQUIRE(read);
    for (int y = 0; y < bitmap.height; ++y)
      REQUIRE(std::equal(bitmap.row(y), bitmap.row(y) + bitmap.width, read->row(y)));
  }
}

TEST_CASE("a PNG states its resolution and colour space before its pixels") {
  assets::Bitmap bitmap(1, 1);
  bitmap.rows.clear();
  const std::string png = output::encode_png(bitmap, 300);
  const std::string_view head = std::string_view(png).substr(0, png.find("IDAT"));
  CHECK(has(head, std::string_view("pHYs\0\0\x2E\x23\0\0\x2E\x23\1", 13)));
  CHECK(has(head, std::string_view("sRGB\0", 5)));
}

}  // namespace cardlathe::test
