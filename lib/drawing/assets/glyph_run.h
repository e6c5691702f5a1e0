// Text as paths, for where a font cannot be used.
#pragma once

#include "drawing/scene/scene.h"

namespace cardlathe::assets {

// All of a run's glyphs as one path.
Outline outline_of(const scene::GlyphRun& run);
// Replaces every glyph run, however deep in groups, by its outlines.
void outline_text(scene::Items& items);

}  // namespace cardlathe::assets
