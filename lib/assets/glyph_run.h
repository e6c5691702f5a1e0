#pragma once

#include "scene/scene.h"

namespace cardlathe::assets {

// All of a run's glyphs as one path.
Outline outline_of(const scene::GlyphRun& run);

}  // namespace cardlathe::assets
