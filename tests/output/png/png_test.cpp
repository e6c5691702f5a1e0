#include <doctest/doctest.h>
#include <sys/mman.h>
#include <zlib.h>

#include <array>
#include <bit>
#include <random>

#include "output/png/compare.h"
#include "output/png/deflate.h"
#include "output/png/noise_block.h"
#include "output/png/png_encoder.h"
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
    const Result<assets::Bitmap> read = png::decode_golden(Bytes(png::encode_png(bitmap, 300)));
    REQUIRE(read);
    for (int y = 0; y < bitmap.height; ++y)
      REQUIRE(std::equal(bitmap.row(y), bitmap.row(y) + bitmap.width, read->row(y)));
  }
}

TEST_CASE("bytes of any number and spread come back from a noise block, and from quick compression") {
  std::mt19937 random(8);
  for (int round = 0; round < 90; ++round) {
    // Even, with runs of zeros, or so uneven that the longest codes must be cut.
    std::vector<std::uint8_t> bytes(round < 30 ? round : random() % 99'999);
    for (std::size_t i = 0; i < bytes.size(); ++i) {
      const std::array<std::size_t, 3> kinds = {random(), i % 700 < 500 ? 0 : random(),
                                                std::size_t{3} * std::countr_zero(random())};
      bytes[i] = kinds[round % 3];
    }
    png::DeflatedRows noise;
    png::append_noise_block(bytes, noise.blocks);
    noise.count(bytes.data(), bytes.size());
    for (const std::string& stream :
         {noise.zlib_stream(), png::deflate_quickly({bytes.begin(), bytes.end()})}) {
      std::vector<std::uint8_t> back(bytes.size() + 1);
      uLongf size = back.size();
      REQUIRE(uncompress(back.data(), &size, reinterpret_cast<const Bytef*>(stream.data()), stream.size()) ==
              Z_OK);
      back.resize(size);
      REQUIRE((back == bytes));
    }
  }
}

TEST_CASE("a repeating texture stays small, though each of its rows looks like a photograph's") {
  const auto size_with_period = [](int period) {
    std::mt19937 random(3);
    assets::Bitmap bitmap(640, 400);
    bitmap.opaque = true;
    for (int y = 0; y < bitmap.height; ++y) {
      for (int x = 0; x < bitmap.width; ++x)
        bitmap.row(y)[x] = x < period ? random() | 0xFF000000 : bitmap.row(y)[x - period];
    }
    return png::encode_png(bitmap, 300).size();
  };
  CHECK(5 * size_with_period(32) < size_with_period(640));
}

TEST_CASE("a PNG's bytes do not depend on where the compressor lies in memory") {
  assets::Bitmap bitmap(100, 20);
  bitmap.opaque = true;
  for (int y = 0; y < bitmap.height; ++y)
    std::fill_n(bitmap.row(y), bitmap.width, assets::pack_pixel(16, 128, 240));
  const std::string expected = png::encode_png(bitmap, 300);
  // Each block takes the place that the compressor has just left. Only its addresses are wanted, not its
  // pages.
  constexpr std::size_t kBlockBytes = 80 << 10;
  constexpr std::size_t kPageBytes = 4 << 10;
  std::vector<assets::Rows> blocks;
  int different = 0;
  for (int round = 0; round < 30'000; ++round) {
    std::uint8_t* block = blocks.emplace_back(kBlockBytes, 1)[0];
    madvise(block + -reinterpret_cast<std::uintptr_t>(block) % kPageBytes, kBlockBytes - kPageBytes,
            MADV_DONTNEED);
    different += png::encode_png(bitmap, 300) == expected ? 0 : 1;
  }
  CHECK(different == 0);
}

TEST_CASE("a PNG states its resolution and colour space before its pixels") {
  assets::Bitmap bitmap(1, 1);
  bitmap.rows.clear();
  const std::string png = png::encode_png(bitmap, 300);
  const std::string_view head = std::string_view(png).substr(0, png.find("IDAT"));
  CHECK(has(head, std::string_view("pHYs\0\0\x2E\x23\0\0\x2E\x23\1", 13)));
  CHECK(has(head, std::string_view("sRGB\0", 5)));
}

}  // namespace cardlathe::test
