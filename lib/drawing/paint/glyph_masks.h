// Turns a run of glyphs into an alpha mask. Cairo's own glyph drawing snaps to whole pixels and takes a
// process-wide lock.
#pragma once

#include <optional>

#include "drawing/assets/pixels.h"
#include "drawing/scene/scene.h"

namespace cardlathe::paint {

// The run's coverage within `area`, a box of whole pixels, from glyphs that are cached at quarter-pixel
// positions. Nothing if its glyphs are too large to be worth caching.
std::optional<assets::Plane> coverage_of(const scene::GlyphRun& run, const Matrix& to_device,
                                         const Box& area);

}  // namespace cardlathe::paint
