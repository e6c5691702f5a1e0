#include "base/escape.h"

#include <fmt/format.h>

#include <charconv>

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

std::string percent_decode(std::string_view text) {
  std::string decoded;
  for (std::size_t at = text.find('%'); at != std::string_view::npos; at = text.find('%')) {
    const std::string_view digits = text.substr(at + 1, 2);
    std::uint8_t byte = 0;
    const bool escape = std::from_chars(digits.begin(), digits.end(), byte, 16).ptr - digits.begin() == 2;
    decoded.append(text.substr(0, at)).push_back(escape ? static_cast<char>(byte) : '%');
    text.remove_prefix(at + (escape ? 3 : 1));
  }
  return decoded.append(text);
}

}  // namespace cardlathe::inline base
