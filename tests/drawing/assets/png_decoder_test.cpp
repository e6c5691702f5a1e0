#include <doctest/doctest.h>
#include <png.h>

#include <random>

#include "drawing/assets/decoders.h"
#include "drawing/assets/plain_png.h"
#include "output/png/deflate.h"
#include "output/png/png_encoder.h"
#include "support/support.h"

namespace cardlathe::test {
namespace {

// More than is inflated at once, and a multiple of nothing.
constexpr int kWidth = 307;
constexpr int kHeight = 301;

// The same pixels for a number of channels, by libpng, in many chunks.
std::string written(int channels, int filters, int interlace, int width = kWidth, int height = kHeight) {
  std::string file;
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
  const auto append = [](png_structp from, png_bytep bytes, std::size_t size) {
    static_cast<std::string*>(png_get_io_ptr(from))->append(bytes, bytes + size);
  };
  png_set_write_fn(png, &file, append, [](png_structp) {});
  png_set_IHDR(png, info, width, height, 8, channels == 3 ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_RGBA,
               interlace, 0, 0);
  png_set_filter(png, 0, filters);
  png_set_compression_buffer_size(png, 1000);
  std::mt19937 random(channels);
  std::vector<std::vector<png_byte>> pixels(
      height, std::vector<png_byte>(static_cast<std::size_t>(width) * channels));
  std::vector<png_bytep> rows;
  for (std::vector<png_byte>& row : pixels) {
    // Few levels make the predictor's ties.
    const unsigned levels = rows.size() < kHeight / 2 ? 256 : 3;
    for (png_byte& byte : row) byte = 255 - random() % levels;
    rows.push_back(row.data());
  }
  png_set_rows(png, info, rows.data());
  png_write_png(png, info, PNG_TRANSFORM_IDENTITY, nullptr);
  png_destroy_write_struct(&png, &info);
  return file;
}

std::string samples(const assets::Planes& planes) {
  std::string all = std::to_string(static_cast<int>(planes.model));
  for (const assets::Plane& plane : planes.channels) {
    for (int y = 0; y < plane.height; ++y) all.append(plane.rows[y], plane.rows[y] + plane.width);
  }
  return all;
}

}  // namespace

TEST_CASE("a plain PNG gives libpng's pixels under every filter") {
  for (const int channels : {3, 4}) {
    const std::string interlaced = written(channels, PNG_ALL_FILTERS, PNG_INTERLACE_ADAM7);
    REQUIRE_FALSE(assets::decode_plain_png(interlaced, kWidth, kHeight));
    const std::string expected = samples(*assets::decode_png(Bytes(interlaced)));
    for (const int filters : {PNG_FILTER_NONE, PNG_FILTER_SUB, PNG_FILTER_UP, PNG_FILTER_AVG,
                              PNG_FILTER_PAETH, PNG_ALL_FILTERS}) {
      CAPTURE(filters);
      const auto planes =
          assets::decode_plain_png(written(channels, filters, PNG_INTERLACE_NONE), kWidth, kHeight);
      CHECK((planes ? samples(*planes) == expected : false));
    }
  }
}

TEST_CASE("a plain PNG with fewer rows or columns than are unfiltered at once gives libpng's pixels") {
  for (const int channels : {3, 4}) {
    // At 16 pixels of four channels, a row and its margins fill their memory exactly.
    for (const int width : {1, 2, 7, 8, 9, 16}) {
      for (const int height : {1, 4, 5, 8, 9, 17}) {
        CAPTURE(width);
        CAPTURE(height);
        const auto file = [&](int interlace) {
          return written(channels, PNG_ALL_FILTERS, interlace, width, height);
        };
        const auto planes = assets::decode_plain_png(file(PNG_INTERLACE_NONE), width, height);
        REQUIRE(planes);
        CHECK(samples(*planes) == samples(*assets::decode_png(Bytes(file(PNG_INTERLACE_ADAM7)))));
      }
    }
  }
}

TEST_CASE("a plain PNG that is cut short or has a byte changed is reported as damaged") {
  const std::string file = written(3, PNG_ALL_FILTERS, PNG_INTERLACE_NONE);
  for (std::size_t at = 8; at < file.size() - 100; at += 53 + at / 8) {
    std::string changed = file;
    changed[at] ^= 0x10;
    for (const std::string& bad : {changed, file.substr(0, at)}) {
      const Result<assets::Planes> planes = assets::decode_png(Bytes(bad));
      REQUIRE_FALSE(planes);
      CHECK(has(planes.error().message, "damaged"));
    }
  }
}

TEST_CASE("a PNG whose chunks are sound but whose rows are not is never passed on to a PDF") {
  const auto adopted = [](const std::string& stream) {
    const std::string file = png::frame_png(10, 10, 300, {png::PngColor::rgb, stream});
    const bool is_adopted = assets::has_rgb_stream(file, 10, 10);
    if (is_adopted) CHECK(assets::rgb_stream_of(file) == stream);
    CHECK(assets::is_sound_plain_png(file, 10, 10) == is_adopted);
    return is_adopted;
  };
  const std::string rows(std::size_t{31} * 10, '\1');
  const std::string sound = png::deflate_bytes(rows);
  CHECK(adopted(sound));
  CHECK_FALSE(adopted(sound.substr(0, sound.size() - 1)));
  CHECK_FALSE(adopted(sound.substr(0, sound.size() - 4) + "sum?"));
  CHECK_FALSE(adopted(png::deflate_bytes(rows.substr(1))));
  CHECK_FALSE(adopted(png::deflate_bytes(rows + '\1')));
  CHECK_FALSE(adopted(png::deflate_bytes(rows.substr(31) + std::string(31, '\5'))));
}

}  // namespace cardlathe::test
