// Colours as CSS writes them.
#pragma once

#include "base/color.h"

namespace cardlathe::svg {

// A name, hexadecimal digits, `rgb()` or `rgba()`.
std::optional<Color> parse_color(std::string_view text);

}  // namespace cardlathe::svg
