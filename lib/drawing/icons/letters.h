// Numerals and words on dice and coins, from the bundled sans-serif.
#pragma once

#include "drawing/icons/pen.h"

namespace cardlathe::icons {

// Centred, with capitals as tall as `room`. Text that is too wide is condensed, then made smaller.
Region lettering(const Pen& pen, std::string_view text, Size room);

}  // namespace cardlathe::icons
