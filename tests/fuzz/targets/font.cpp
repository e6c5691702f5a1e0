// A font file of any kind, as far as the outlines of shaped text in each of its faces.
#include "drawing/assets/font_file.h"
#include "drawing/text/shape.h"
#include "fuzz/harness/target.h"

namespace cardlathe::fuzz {
namespace {

void run(std::string_view input) {
  const ir::ResourceRef file = ir::Resource::from_bytes("", Bytes(std::string(input)));
  const Result<assets::FontHandle> named = assets::open_font(*file, 400, "Bars Wide");
  require(named || !named.error().message.empty(), "a refusal says why");
  for (const ir::FontFile& face : assets::faces_of(file)) {
    const ir::StyledText styled{.spans = {{.content = "Il ABCC🎲"}},
                                .font = std::make_shared<const ir::FontFamily>(
                                    ir::FontFamily{.id = "Own", .files = {face}, .weight = 250})};
    const text::ShapedText shaped = text::shape(styled, text::Lines::single);
    for (const scene::Glyph& glyph : shaped.glyphs) {
      shaped.font->outline(glyph.id);
      shaped.font->color_layers(glyph.id);
    }
  }
}

Inputs seeds() {
  Inputs all;
  for (const char* suffix : {".ttf", ".otf", ".ttc", ".woff", ".woff2"})
    all = all + texts_under("tests/drawing/text/fonts", suffix);
  return all;
}

const Registration kTarget(
    {"font", run, seeds, {}, {"ttcf", "wOFF", "wOF2", "COLR", "SVG ", "sbix", "CBDT"}});

}  // namespace
}  // namespace cardlathe::fuzz
