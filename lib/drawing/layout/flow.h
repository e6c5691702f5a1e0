// Lays out rows, columns and grids, and resolves lengths that are shares of a group's box.
#pragma once

#include "drawing/layout/shapes.h"

namespace cardlathe::layout {

// The items of a row, column or grid in their places. The drawing's box is the group's.
Drawing draw_flow(const ir::Group& group, const Context& context);

// `node` with its shares of `parent` added in, and its sides longer by `more`. Nothing if that is no change.
std::optional<ir::Node> resolve_shares(const ir::Node& node, Size parent, Size more = {});

}  // namespace cardlathe::layout
