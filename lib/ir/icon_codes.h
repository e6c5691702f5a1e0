// The codes of the built-in icons. The list is that of the Dicier typeface by Speak the Sky (CC BY 4.0);
// the drawings are our own.
#pragma once

#include <span>
#include <string_view>

namespace cardlathe::ir {

// Sorted bytewise.
std::span<const std::string_view> icon_codes();
bool is_icon_code(std::string_view code);

}  // namespace cardlathe::ir
