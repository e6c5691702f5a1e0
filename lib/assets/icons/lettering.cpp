#include "assets/icons/lettering.h"

#include "assets/bundled_fonts.h"
#include "assets/icons/pixels.h"

namespace cardlathe::assets::icons {
namespace {

constexpr double kNarrowest = 0.76;
// Letters from this height up have enough pixels to need no bitmap font.
constexpr double kLargeLetters = 7 * kPixel;

// In ems.
Outline set_text(const Font& font, std::string_view text) {
  const Handle<hb_buffer_t, hb_buffer_destroy> buffer(hb_buffer_create());
  hb_buffer_add_utf8(buffer.get(), text.data(), static_cast<int>(text.size()), 0, -1);
  hb_buffer_set_direction(buffer.get(), HB_DIRECTION_LTR);
  hb_buffer_set_script(buffer.get(), HB_SCRIPT_LATIN);
  hb_shape(font.shaper(), buffer.get(), nullptr, 0);
  unsigned count = 0;
  const hb_glyph_info_t* glyphs = hb_buffer_get_glyph_infos(buffer.get(), &count);
  const hb_glyph_position_t* positions = hb_buffer_get_glyph_positions(buffer.get(), nullptr);
  Outline outline;
  double x = 0;
  for (unsigned i = 0; i < count; ++i) {
    outline.append(font.outline(glyphs[i].codepoint), Matrix::translate(x, 0));
    x += positions[i].x_advance / font.units_per_em();
  }
  return outline;
}

}  // namespace

Region lettering(const Pen& pen, std::string_view text, Size room) {
  const bool numeral = text.find_first_not_of("0123456789") == std::string_view::npos;
  if (pen.pixel() && (numeral || room.height < kLargeLetters)) return pixel_lettering(text, room);

  const Font& font = *nearest_bundled_font("geist", pen.light() ? 400 : 700, false).open();
  const Outline letters = set_text(font, text);
  const Box ink = letters.bounds();
  const double capital = font.ink(*font.glyph_of('H')).height;
  const double across = std::min(room.height / capital, room.width / ink.width);
  const double down = std::min(room.height / capital, across / kNarrowest);
  const Region region(
      letters.transformed(Matrix::scale(across, down) * Matrix::translate(-ink.center().x, capital / 2)));
  // The regular weight is a little too thin beside the outline of a die.
  return pen.snapped(pen.cornered(pen.light() ? region.grown(3) : region, 0.028 * across));
}

}  // namespace cardlathe::assets::icons
