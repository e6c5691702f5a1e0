// What shows where to cut and fold. Lengths are millimetres.
#pragma once

#include <vector>

#include "base/words.h"
#include "drawing/scene/scene.h"

namespace cardlathe::print {

enum class Marks { crop, crosses, lines, none };
constexpr auto words_of(Marks) { return words("crop", "crosses", "lines", "none"); }

// Black, a quarter of a point wide.
scene::Item hairlines(Outline outline, double dash = 0);
void add_cross(Outline& outline, Point center, double arm);

// For `cards` on a page. Crop marks keep clear of `printed`, which holds a full page's cards and their bleed.
Outline cutting_marks(Marks kind, const std::vector<Box>& cards, const Box& printed, Size page);

// For proofs: the trim line and, `safe` millimetres inside it, the safe zone.
scene::Items guides(Size trim, double safe);

}  // namespace cardlathe::print
