// How a node's box lies in its parent, and a group's children in its box.
#pragma once

#include "ir/node.h"

namespace cardlathe::layout {

// From the box to the parent's units, with the node's pivot at `at`.
Matrix placement(const ir::Node& node, Size box, Point at);
// From the children's units to the box's.
Matrix inner_transform(const ir::Group& group, Size box);

}  // namespace cardlathe::layout
