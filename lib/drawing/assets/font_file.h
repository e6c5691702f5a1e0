// Opens the font files that users supply.
#pragma once

#include "drawing/assets/font.h"
#include "ir/resource.h"

namespace cardlathe::assets {

constexpr unsigned kMaxFontFaces = 256;

// A user's font, remembered by content. `weight` matters only to a variable font. `face` is as in
// ir::FontFile.
Result<FontHandle> open_font(const ir::Resource& resource, int weight, std::string_view face = {});
// Each face of the file that can be used, with the weight and slant that it says it has.
std::vector<ir::FontFile> faces_of(const ir::ResourceRef& resource);

}  // namespace cardlathe::assets
