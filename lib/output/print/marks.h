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

// What marks the pieces of a page. A shaped piece is outlined, since no straight mark can show its cut.
struct SheetMarks {
  std::vector<Box> boxes;  // Of the rectangles, for cutting_marks().
  Outline lines;
  Outline folds;

  void add(const scene::Cut& cut, const Matrix& to_page);
  void draw(const Matrix& transform, scene::Items& items) const;
};

// For proofs: the cut, its folds and, `safe` millimetres inside it, the safe zone.
scene::Items guides(const scene::Cut& cut, double safe);

}  // namespace cardlathe::print
