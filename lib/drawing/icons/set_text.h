// A few letters of one font as one outline.
#pragma once

#include "drawing/assets/font.h"
#include "drawing/icons/icons.h"

namespace cardlathe::icons {

// With every kind of ligature on. Nothing if the font lacks a letter.
std::optional<IconGlyph> set_text(const assets::Font& font, std::string_view text);

}  // namespace cardlathe::icons
