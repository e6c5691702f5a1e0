// A font program for a PDF, made from outlines: for fonts that are not TrueType, such as most CJK ones.
#pragma once

#include <string>
#include <vector>

#include "drawing/assets/font.h"

namespace cardlathe::pdf {

// A CID-keyed Compact Font Format file of these glyphs. The number of each in `font` is its CID.
std::string cff_font(const assets::Font& font, const std::vector<unsigned>& glyphs, const std::string& name);

}  // namespace cardlathe::pdf
