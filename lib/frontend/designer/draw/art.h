// The artwork in its zone, and the fade and window that finish its edges.
#pragma once

#include "frontend/designer/pack/pack.h"
#include "ir/node.h"

namespace cardlathe::designer {

// Measured from the top left of a zone of that size, in which it is framed. It carries on to fill `reach`,
// mirrored where the picture ends. `part` is the share of the picture to use.
ir::Nodes framed_art(const Picture& source, const Art& framing, Size zone, const Box& reach,
                     const Box& part = {0, 0, 1, 1});
// To black, over the last `length` of the zone.
ir::Node art_fade(const Box& zone, double length);
// Black on all of `canvas` but the window.
ir::Node window_surround(Size canvas, const Box& window, double radius, bool bottom_only);

}  // namespace cardlathe::designer
