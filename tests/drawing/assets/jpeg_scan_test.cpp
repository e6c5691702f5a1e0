#include "drawing/assets/jpeg_scan.h"

#include <doctest/doctest.h>

#include <array>
#include <cstdio>
#include <random>
// libjpeg's header needs <cstdio> first.
#include <jpeglib.h>

#include "drawing/assets/decoders.h"

namespace cardlathe::test {
namespace {

using namespace std::string_view_literals;

// Noise above a flat half, in a size, quality, sampling and restart interval that `random` picks.
std::string any_jpeg(std::mt19937& random, bool progressive = false) {
  jpeg_compress_struct jpeg{};
  jpeg_error_mgr errors{};
  jpeg.err = jpeg_std_error(&errors);
  jpeg_create_compress(&jpeg);
  unsigned char* bytes = nullptr;
  unsigned long size = 0;
  jpeg_mem_dest(&jpeg, &bytes, &size);
  jpeg.image_width = 1 + random() % 70;
  jpeg.image_height = 1 + random() % 70;
  jpeg.input_components = random() % 3 == 0 ? 1 : 3;
  jpeg.in_color_space = jpeg.input_components == 1 ? JCS_GRAYSCALE : JCS_RGB;
  jpeg_set_defaults(&jpeg);
  jpeg_set_quality(&jpeg, std::array{20, 85, 100}[random() % 3], TRUE);
  jpeg.comp_info[0].h_samp_factor = 1 + static_cast<int>(random() % 2);
  jpeg.optimize_coding = random() % 2 == 0 ? TRUE : FALSE;
  jpeg.restart_interval = random() % 3;
  if (progressive) jpeg_simple_progression(&jpeg);
  jpeg_start_compress(&jpeg, TRUE);
  std::vector<JSAMPLE> row(std::size_t{3} * jpeg.image_width);
  while (jpeg.next_scanline < jpeg.image_height) {
    for (JSAMPLE& sample : row) sample = 2 * jpeg.next_scanline < jpeg.image_height ? random() : 99;
    JSAMPROW first = row.data();
    jpeg_write_scanlines(&jpeg, &first, 1);
  }
  jpeg_finish_compress(&jpeg);
  jpeg_destroy_compress(&jpeg);
  const Handle<void, std::free> owner(bytes);
  return {bytes, bytes + size};
}

}  // namespace

TEST_CASE("a scan is whole if it holds just its blocks, with its restart markers in order") {
  // With these codes, a flat block is 00, and a coefficient is 10 and a bit.
  constexpr std::array<std::uint8_t, 16> kCounts = {1, 1};
  constexpr std::array<std::uint8_t, 2> kDc = {0, 1};
  constexpr std::array<std::uint8_t, 2> kAc = {0, 1};
  const auto holds = [&](std::string_view bytes, std::size_t units, std::size_t interval = 0) {
    return assets::is_whole({{{{kCounts, kDc.data()}, {kCounts, kAc.data()}}}, units, interval, bytes});
  };
  CHECK(holds("\0\x57\xFF\xD9"sv, 5));
  CHECK_FALSE(holds("\0\x57\xFF\xD9"sv, 6));
  CHECK_FALSE(holds("\0\x57\xFF\xD9"sv, 4));
  CHECK_FALSE(holds("\0\x57"sv, 5));
  CHECK(holds("\0\xFF\xD0\0\xFF\xD1\x3F\xFF\xD9"sv, 9, 4));
  CHECK_FALSE(holds("\0\xFF\xD0\0\xFF\xD2\x3F\xFF\xD9"sv, 9, 4));
}

TEST_CASE("codes that are left over are damage, but padding and a few stray bytes are not") {
  std::mt19937 random(12);
  for (int round = 0; round < 40; ++round) {
    const std::string file = any_jpeg(random, round % 2 == 0);
    const std::size_t first_restart = file.find("\xFF\xD0", file.find("\xFF\xDA"));
    const auto is_sound_with = [&](std::size_t at, const std::string& bytes) {
      const Bytes changed(std::string(file).insert(at, bytes));
      REQUIRE(static_cast<bool>(assets::check_jpeg(changed)) ==
              static_cast<bool>(assets::decode_jpeg(changed, 1)));
      return static_cast<bool>(assets::check_jpeg(changed));
    };
    for (const std::size_t at : {file.size() - 2, std::min(first_restart, file.size() - 2)}) {
      CHECK(is_sound_with(at, std::string(500, '\0')));
      CHECK(is_sound_with(at, "stray"));
      CHECK_FALSE(is_sound_with(at, std::string(50, 'x')));
    }
    CHECK(is_sound_with(file.find("\xFF\xDB"), std::string(50, 'x')));
    CHECK(is_sound_with(file.size(), std::string(50, 'x')));
  }
}

TEST_CASE("checking a JPEG gives the verdict that decoding it does") {
  std::mt19937 random(11);
  int damaged = 0;
  for (int round = 0; round < 100; ++round) {
    const std::string file = any_jpeg(random);
    REQUIRE(assets::check_jpeg(Bytes(file)));
    for (int harm = 0; harm < 20; ++harm) {
      std::string bad = file;
      const std::size_t at = random() % bad.size();
      if (harm % 3 == 0) bad.erase(at, 1 + random() % 9);
      if (harm % 3 == 1) bad[at] = static_cast<char>(random());
      if (harm % 3 == 2) bad.resize(at);
      const Status checked = assets::check_jpeg(Bytes(bad));
      const Result<assets::Planes> decoded = assets::decode_jpeg(Bytes(bad), 8);
      REQUIRE((checked ? "" : checked.error().message) == (decoded ? "" : decoded.error().message));
      damaged += checked ? 0 : 1;
    }
  }
  CHECK(damaged > 500);
}

}  // namespace cardlathe::test
