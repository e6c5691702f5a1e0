// The simple regions that icons are built from.
#pragma once

#include <string_view>

#include "base/region.h"

namespace cardlathe::icons {

// SVG path data, which must be well formed.
Outline path(std::string_view data);
inline Region shape(std::string_view data) { return Region(path(data)); }
inline Region symmetric(std::string_view half) { return Region::symmetric(path(half)); }
// Each of these is centred on the origin.
Outline circle(double radius);
inline Region disc(double radius) { return Region(circle(radius)); }
Region oval(double width, double height);
Region slab(double width, double height);
// A corner is at the top. Successive corners take their distances from `radii` in turn.
Outline polygon(int corners, const std::vector<double>& radii);
inline Region star(int points, double outer, double inner) {
  return Region(polygon(2 * points, {outer, inner}));
}

}  // namespace cardlathe::icons
