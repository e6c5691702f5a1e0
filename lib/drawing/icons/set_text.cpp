#include "drawing/icons/set_text.h"

namespace cardlathe::icons {

std::optional<IconGlyph> set_text(const assets::Font& font, std::string_view text) {
  const Handle<hb_buffer_t, hb_buffer_destroy> buffer(hb_buffer_create());
  hb_buffer_add_utf8(buffer.get(), text.data(), static_cast<int>(text.size()), 0, -1);
  hb_buffer_set_direction(buffer.get(), HB_DIRECTION_LTR);
  hb_buffer_set_script(buffer.get(), HB_SCRIPT_LATIN);
  const hb_feature_t discretionary{HB_TAG('d', 'l', 'i', 'g'), 1, HB_FEATURE_GLOBAL_START,
                                   HB_FEATURE_GLOBAL_END};
  hb_shape(font.shaper(), buffer.get(), &discretionary, 1);
  unsigned count = 0;
  const hb_glyph_info_t* glyphs = hb_buffer_get_glyph_infos(buffer.get(), &count);
  const hb_glyph_position_t* positions = hb_buffer_get_glyph_positions(buffer.get(), nullptr);
  const double unit = 1 / font.units_per_em();
  IconGlyph set{.advance = 0};
  for (unsigned i = 0; i < count; ++i) {
    if (glyphs[i].codepoint == 0) return std::nullopt;
    set.outline.append(
        font.outline(glyphs[i].codepoint),
        Matrix::translate(set.advance + positions[i].x_offset * unit, -positions[i].y_offset * unit));
    set.advance += positions[i].x_advance * unit;
  }
  return set;
}

}  // namespace cardlathe::icons
