#include "assets/glyph_run.h"

#include "assets/font.h"

namespace cardlathe::assets {

Outline outline_of(const scene::GlyphRun& run) {
  Outline outline;
  for (const scene::Glyph& glyph : run.glyphs) {
    outline.append(run.font->outline(glyph.id), Matrix::translate(glyph.at.x, glyph.at.y) * run.em);
  }
  return outline;
}

}  // namespace cardlathe::assets
