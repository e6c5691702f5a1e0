#include "output/pdf/pdf_images.h"

#include <doctest/doctest.h>

#include "drawing/assets/plain_png.h"
#include "drawing/paint/composite.h"
#include "drawing/pictures/pictures.h"
#include "output/png/compare.h"
#include "output/png/png_encoder.h"
#include "support/support.h"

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

TEST_CASE("a PNG's rows go into a PDF from its own file, which must not have changed") {
  const auto filled = [](Color color) { return png::encode_png(paint::filled_bitmap({64, 64}, color), 300); };
  const Scratch folder;
  const std::string file = filled(Color::rgb(0x123457));
  const assets::PictureHandle picture =
      *pictures::open(ir::Resource::from_file("art", folder.write("art.png", file)));
  pdf::PdfImages images;
  const std::optional<pdf::PdfImage> adopted = images.adopt_png(*picture, true);
  REQUIRE(adopted);
  CHECK(adopted->color.size == 0);
  REQUIRE(images.add("art", [&] { return *adopted; }));
  CHECK(images.object_of("art")->fetch()->view() == assets::rgb_stream_of(file));

  folder.write("art.png", filled(kBlack));
  // Reading the new content takes the old out of this thread's memory.
  REQUIRE(ir::Resource::from_file("art", folder / "art.png")->check());
  const Result<Bytes> stale = images.object_of("art")->fetch();
  REQUIRE_FALSE(stale);
  CHECK(has(stale.error().message, "it changed"));
  CHECK(images.forget_unusable());
}

}  // namespace cardlathe::test
