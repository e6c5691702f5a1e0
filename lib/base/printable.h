// Makes users' text safe to print on a terminal.
#pragma once

#include <string>
#include <string_view>

namespace cardlathe::inline base {

// Control characters from a user's file must not drive the terminal or start a line of their own.
std::string printable(std::string_view text);

}  // namespace cardlathe::inline base
