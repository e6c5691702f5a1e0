#pragma once

#include "drawing/layout/layout.h"

namespace cardlathe::render {

// Warns of the pictures that have too few pixels. It returns whether any is an SVG.
bool survey_pictures(layout::LaidOut& laid_out, double min_dpi);

}  // namespace cardlathe::render
