// The band of bleed around a shaped piece. Its edge is taken as a polygon, and each side is a mirror.
#pragma once

#include "drawing/scene/cut.h"

namespace cardlathe::print {

// `transform` carries the part `source` of the drawing out past the edge.
struct Facet {
  Matrix transform;
  Outline source;
};

struct Rim {
  Outline kept;  // Of the deck's own drawing.
  Outline ring;  // What the facets fill: from just within `kept` to `outer`.
  scene::CutRef outer;
  std::vector<Facet> facets;  // In the order of painting.
};

// For a drawing that extends `drawn` past the cut, and must extend `wanted`.
std::shared_ptr<const Rim> rim_of(const scene::Cut& cut, double drawn, double wanted);

}  // namespace cardlathe::print
