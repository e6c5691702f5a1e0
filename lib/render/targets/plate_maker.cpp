#include "render/targets/plate_maker.h"

namespace cardlathe::render {

Result<Plates> PlateMaker::make(scene::Face face, const ir::Stock& stock, const print::InkProfile& inks,
                                assets::DecodeErrors& decode_errors) {
  const auto with_text_in = [&](scene::Face plate, Color color) {
    print::recolor_black_text(plate, color);
    return faces_.with_bleed(std::move(plate), stock);
  };
  const print::BledFace white = with_text_in(face, kWhite);
  const print::BledFace black = with_text_in(std::move(face), kBlack);
  const auto paint = [&](const Box& area, assets::DecodeErrors& found,
                         const paint::TakeStrip& take) -> Status {
    Result<assets::Bitmap> bitmap = black.paint(area, found);
    if (!bitmap) return bitmap.error();
    const bool has_text = white.key_of(area) != black.key_of(area);
    const Result<assets::Bitmap> lighter = has_text ? white.paint(area, found) : Failure{};
    if (has_text && !lighter) return lighter.error();
    inks.separate(*bitmap, has_text ? &*lighter : nullptr, ink_limit_);
    take(*bitmap);
    return Done{};
  };
  Result<std::string> deflated = bands_.deflate(black.bands(), png::Samples::rgba, paint, decode_errors);
  if (!deflated) return deflated.error();
  return Plates{black.pixels(), std::move(*deflated)};
}

}  // namespace cardlathe::render
