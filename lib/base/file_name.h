// Makes users' text safe to use as the name of a file.
#pragma once

#include <string>
#include <string_view>

#include "base/strings.h"

namespace cardlathe::inline base {

// Adds `c`, or `_` in place of a control, a leading dot or a character that some file system reserves.
inline void append_to_file_name(std::string& name, char32_t c) {
  constexpr std::u32string_view kReserved = U"/\\:*?\"<>|";
  const bool control = c < 0x20 || (c >= 0x7F && c < 0xA0);
  const bool harmful =
      control || kReserved.find(c) != std::u32string_view::npos || (c == '.' && name.empty());
  append_utf8(name, harmful ? U'_' : c);
}

}  // namespace cardlathe::inline base
