#include "drawing/assets/glyph_run.h"

#include "drawing/assets/font.h"
#include "drawing/scene/transform.h"

namespace cardlathe::assets {

Outline outline_of(const scene::GlyphRun& run) {
  Outline outline;
  for (const scene::Glyph& glyph : run.glyphs) {
    outline.append(run.font->outline(glyph.id), Matrix::translate(glyph.at.x, glyph.at.y) * run.em);
  }
  return outline;
}

void outline_text(scene::Items& items) {
  scene::visit_items(items, [](scene::Item& item, const Matrix&) {
    if (const auto* run = std::get_if<scene::GlyphRun>(&item.content))
      item.content = scene::Fill{outline_of(*run), run->paint};
  });
}

}  // namespace cardlathe::assets
