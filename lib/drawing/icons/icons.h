// The built-in icons, as outlines.
#pragma once

#include <memory>
#include <string_view>

#include "base/outline.h"
#include "ir/text.h"

namespace cardlathe::assets {
class Font;
}

namespace cardlathe::icons {

// An icon's baseline lies this far below the top of its em box.
constexpr double kIconAscent = 0.8;

// In ems, from the left end of the baseline, with y running down. It is filled by the non-zero rule.
struct IconGlyph {
  Outline outline;
  double advance = 1;
};

// Null for a code that has no drawing. Safe to call from several threads.
std::shared_ptr<const IconGlyph> find_icon(std::string_view code, ir::IconStyle style);
// An icon from a font whose ligatures turn codes into icons. Null if it lacks a letter of the code.
std::shared_ptr<const IconGlyph> find_icon(std::string_view code, const assets::Font& font);

}  // namespace cardlathe::icons
