#include "output/pdf/pdf_images.h"

#include <doctest/doctest.h>

#include "output/png/compare.h"
#include "output/png/png_encoder.h"

namespace cardlathe::test {

TEST_CASE("a clear pixel takes the colour of a neighbour that shows, so that a reader draws no dark fringe") {
  constexpr std::uint32_t kColor = 0xFFE0A020;
  constexpr int kWidth = 70;
  for (int left = 1; left < kWidth - 20; ++left) {
    assets::Bitmap bitmap(kWidth, 5);
    bitmap.rows.clear();
    std::fill_n(bitmap.row(2) + left, 19, kColor);
    pdf::PdfImages images;
    REQUIRE(images.add("bar", [&] { return images.compress(std::move(bitmap), true); }));
    const std::string stream(images.object_of("bar")->fetch()->view());
    const auto colors =
        png::decode_golden(Bytes(png::frame_png(kWidth, 5, 300, {png::PngColor::rgb, stream})));
    REQUIRE(colors);
    CHECK(std::count(colors->row(2) + left - 1, colors->row(2) + left + 20, kColor) == 21);
    for (const int y : {1, 3})
      CHECK(std::count(colors->row(y) + left, colors->row(y) + left + 19, kColor) == 19);
  }
}

}  // namespace cardlathe::test
