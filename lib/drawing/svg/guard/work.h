// How long librsvg will take over a document. It cannot be interrupted, and a clock would make the outcome
// depend on the machine, so this is an estimate, from timings of each kind of step.
#pragma once

#include "base/geometry.h"
#include "drawing/scene/scene.h"
#include "drawing/svg/tree/style.h"

namespace cardlathe::svg {

// In pixels: librsvg spreads a shape no further in one step.
constexpr double kLargestSpread = 10;
// Of one such step over all of the picture.
inline double spread_passes(Point radii) { return 8 * (2 * radii.x + 1) * (2 * radii.y + 1); }

// In passes: one is about a millisecond for each megapixel drawn. It fails past the limits of guard.h.
Result<double> estimate_work(const Element& root, const Styles& styles);
// Of an SVG that has become scene items. `to_page` leads to fractions of the picture.
double estimate_work(const scene::Items& shapes, const Matrix& to_page);

}  // namespace cardlathe::svg
