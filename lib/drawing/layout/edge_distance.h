// How near to a piece's edge its words and icons come.
#pragma once

#include "drawing/scene/scene.h"

namespace cardlathe::layout {

// How far the legible items within the box `ink` reach past the edge; negative if they stop short of it. A
// result under `of_interest` may be too high.
double reach_past_edge(const Box& ink, const scene::Items& items, const scene::Cut& cut, double of_interest);

}  // namespace cardlathe::layout
