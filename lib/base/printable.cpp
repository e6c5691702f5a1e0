#include "base/printable.h"

#include "base/strings.h"

namespace cardlathe::inline base {

std::string printable(std::string_view text) {
  std::string shown;
  for (std::size_t offset = 0; offset < text.size();) {
    const char32_t c = next_code_point(text, offset);
    const bool control = c < 0x20 || (c >= 0x7F && c < 0xA0);
    append_utf8(shown, c == '\t' || c == '\n' ? U' ' : control ? kReplacementCharacter : c);
  }
  return shown;
}

}  // namespace cardlathe::inline base
