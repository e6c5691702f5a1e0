// Opens the font files that users supply.
#pragma once

#include "drawing/assets/font.h"
#include "ir/resource.h"

namespace cardlathe::assets {

// A user's font, remembered by content. `weight` matters only to a variable font.
Result<FontHandle> open_font(const ir::Resource& resource, int weight);

}  // namespace cardlathe::assets
