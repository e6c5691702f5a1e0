#include "output/pdf/cff_font.h"

#include <doctest/doctest.h>
#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_BBOX_H

#include "support/support.h"

namespace cardlathe::test {

TEST_CASE("FreeType finds each glyph of a CFF font by its number, with its width and its curves") {
  // Its em is not 1,000 units, so coordinates have fractions.
  const assets::FontHandle font =
      *assets::Font::load(Bytes(read_text("fonts/courier-prime/CourierPrime_400Regular.ttf")), {}, 400);
  REQUIRE(font->units_per_em() != 1000);
  std::vector<unsigned> glyphs;
  for (const char32_t c : std::u32string_view(U"O@gé")) glyphs.push_back(font->glyph_of(c).value_or(0));
  std::ranges::sort(glyphs);
  const std::string file = pdf::cff_font(*font, glyphs, "Sample");

  FT_Library library = nullptr;
  REQUIRE(FT_Init_FreeType(&library) == 0);
  const Handle<FT_LibraryRec_, FT_Done_FreeType> owner(library);
  FT_Face face = nullptr;
  REQUIRE(FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(file.data()), std::ssize(file), 0,
                             &face) == 0);
  for (const unsigned glyph : glyphs) {
    REQUIRE(FT_Load_Glyph(face, glyph, FT_LOAD_NO_SCALE) == 0);
    FT_BBox found{};
    FT_Outline_Get_BBox(&face->glyph->outline, &found);
    const Box wanted = font->outline(glyph).bounds();
    for (const auto& [units, ems] : {std::pair{found.xMin, wanted.x},
                                     {found.xMax, wanted.right()},
                                     {found.yMax, -wanted.y},
                                     {found.yMin, -wanted.bottom()},
                                     {face->glyph->advance.x, font->advance(glyph)}})
      CHECK(std::abs(static_cast<double>(units) - 1000 * ems) < 1.5);
  }
}

}  // namespace cardlathe::test
