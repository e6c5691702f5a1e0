// The artwork in its zone, and the fade and window that finish its edges.
#pragma once

#include "frontend/designer/pack/pack.h"
#include "ir/node.h"

namespace cardlathe::designer {

// Measured from the top left of a zone of that size.
ir::Nodes framed_art(const Picture& source, const Art& framing, Size zone);
ir::Nodes art_placeholder(Size zone);
// To black, over the last `length` of the zone.
ir::Node art_fade(const Box& zone, double length);
// Black on all of `canvas` but the window.
ir::Node window_surround(Size canvas, const Box& window, double radius, bool bottom_only);

}  // namespace cardlathe::designer
