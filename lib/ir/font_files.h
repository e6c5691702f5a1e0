// The file extensions of the font formats that cards may use.
#pragma once

#include <algorithm>
#include <string_view>

#include "base/strings.h"

namespace cardlathe::ir {

// What is tried, in this order, for a font that is named without one. Its content decides its format.
constexpr std::string_view kFontExtensions[] = {".ttf", ".otf", ".ttc", ".otc", ".woff2", ".woff"};

inline bool is_font_file(std::string_view name) {
  const std::string lower = ascii_lower(name);
  return std::ranges::any_of(kFontExtensions, [&](std::string_view end) { return lower.ends_with(end); });
}

}  // namespace cardlathe::ir
