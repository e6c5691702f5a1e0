#include "drawing/icons/letters.h"

#include "drawing/assets/bundled_fonts.h"
#include "drawing/icons/pixels.h"
#include "drawing/icons/set_text.h"

namespace cardlathe::icons {
namespace {

constexpr double kNarrowest = 0.76;
// Letters from this height up have enough pixels to need no bitmap font.
constexpr double kLargeLetters = 7 * kPixel;

}  // namespace

Region lettering(const Pen& pen, std::string_view text, Size room) {
  const bool numeral = text.find_first_not_of("0123456789") == std::string_view::npos;
  if (pen.pixel() && (numeral || room.height < kLargeLetters)) return pixel_lettering(text, room);

  const assets::Font& font = *assets::nearest_bundled_font("geist", pen.light() ? 400 : 700, false).open();
  const Outline letters = set_text(font, text).value().outline;
  const Box ink = letters.bounds();
  const double capital = font.ink(*font.glyph_of('H')).height;
  const double across = std::min(room.height / capital, room.width / ink.width);
  const double down = std::min(room.height / capital, across / kNarrowest);
  const Region region(
      letters.transformed(Matrix::scale(across, down) * Matrix::translate(-ink.center().x, capital / 2)));
  // The regular weight is a little too thin beside the outline of a die.
  return pen.snapped(pen.cornered(pen.light() ? region.grown(3) : region, 0.028 * across));
}

}  // namespace cardlathe::icons
