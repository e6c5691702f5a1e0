// Reads a colour from data or markup.
#pragma once

#include "base/color.h"

namespace cardlathe::goblin {

// As a cell or a tag writes it: `#RRGGBB` or a CSS name.
inline std::optional<Color> written_color(std::string_view text) {
  return text.size() == 7 && text[0] == '#' ? color_from_hex(text) : color_from_name(text);
}

}  // namespace cardlathe::goblin
