// A few letters of one font as one outline.
#pragma once

#include "assets/font.h"
#include "assets/icons.h"

namespace cardlathe::assets::icons {

// With every kind of ligature on. Nothing if the font lacks a letter.
std::optional<IconGlyph> set_text(const Font& font, std::string_view text);

}  // namespace cardlathe::assets::icons
