#include "base/escape.h"

#include <fmt/core.h>

#include "base/strings.h"
#include "base/words.h"

namespace cardlathe::inline base {

std::string escape_markup(std::string_view text) {
  std::string safe;
  for (std::size_t offset = 0; offset < text.size();) {
    const char32_t c = next_code_point(text, offset);
    if (const std::size_t named = std::u32string_view(U"&<>\"").find(c); named != std::u32string_view::npos) {
      safe += words("&amp;", "&lt;", "&gt;", "&quot;")[named];
    } else if (c == '\'' || c == '\n' || c == '\t') {
      safe += fmt::format("&#{};", static_cast<unsigned>(c));
    } else {
      append_utf8(safe, c < 0x20 || c == 0xFFFE || c == 0xFFFF ? kReplacementCharacter : c);
    }
  }
  return safe;
}

std::string percent_encode(std::string_view path) {
  constexpr std::string_view kPlain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~/";
  std::string encoded;
  for (const char c : path)
    encoded += kPlain.find(c) != std::string_view::npos
                   ? std::string(1, c)
                   : fmt::format("%{:02X}", static_cast<unsigned char>(c));
  return encoded;
}

}  // namespace cardlathe::inline base
