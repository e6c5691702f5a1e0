// A landscape for a card that has no art. Its type chooses the ground and what stands in the sky, and its
// name the rest, so a card always gets the same one.
#pragma once

#include "frontend/designer/card/coloring.h"
#include "ir/node.h"

namespace cardlathe::designer {

// It is composed for `stage`, and fills `reach`.
ir::Node scenery(const Face& face, const Coloring& coloring, const Box& stage, const Box& reach);

}  // namespace cardlathe::designer
