#pragma once

#include "layout/layout.h"

namespace cardlathe::driver {

// Warns of the pictures that have too few pixels. It returns whether any is an SVG.
bool survey_pictures(layout::LaidOut& laid_out, double min_dpi);

}  // namespace cardlathe::driver
