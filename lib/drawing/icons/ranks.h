// The ranks of playing cards: condensed slab-serif letters, drawn along their centre lines so that each
// style gives them its own weight and corners.
#pragma once

#include "drawing/icons/pen.h"

namespace cardlathe::icons {

Drawing rank(const Pen& pen, std::string_view letters);
// Side by side, as one drawing.
Drawing in_a_row(const Pen& pen, const std::vector<Drawing>& parts);

}  // namespace cardlathe::icons
