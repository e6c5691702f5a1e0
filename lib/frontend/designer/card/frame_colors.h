// Which colours a face's frame shows, and in what order.
#pragma once

#include "frontend/designer/model.h"

namespace cardlathe::designer {

// Letters of `WUBRG`, from left to right: a spell's in the order of its cost, and for a land those it makes.
std::string frame_colors(const Design& design, std::size_t face);

}  // namespace cardlathe::designer
