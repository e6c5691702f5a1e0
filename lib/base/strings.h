// Small operations on UTF-8 text. None of them reads the locale.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cardlathe::inline base {

constexpr char32_t kReplacementCharacter = 0xFFFD;

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_ascii_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
constexpr bool is_word_character(char c) { return is_ascii_letter(c) || is_digit(c) || c == '_'; }

// Reads the code point at `offset` and moves past it. A malformed sequence reads as U+FFFD.
char32_t next_code_point(std::string_view text, std::size_t& offset);
void append_utf8(std::string& text, char32_t code_point);
std::size_t count_code_points(std::string_view text);
// The first `count` code points.
std::string_view first_code_points(std::string_view text, std::size_t count);
// The offset of the first malformed sequence.
std::optional<std::size_t> find_invalid_utf8(std::string_view text);
std::string_view without_byte_order_mark(std::string_view text);

// Removes Unicode white space, U+00A0 included, from both ends.
std::string_view trim(std::string_view text);
std::string ascii_lower(std::string_view text);
std::string to_lower(std::string_view text);
std::string to_upper(std::string_view text);
std::vector<std::string_view> split(std::string_view text, std::string_view separator);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

template <class Range>
std::string join(const Range& parts, std::string_view separator) {
  std::string text;
  bool first = true;
  for (const auto& part : parts) {
    if (!first) text += separator;
    text += part;
    first = false;
  }
  return text;
}

// "1 card", "2 cards".
std::string counted(std::size_t count, std::string_view noun);
// Users' text, made short enough for one line of a message.
std::string abbreviate(std::string_view text, std::size_t max_code_points = 60);

// "`a`, `b`, `c`", or with a conjunction "`a`, `b` or `c`". A long list is cut short.
std::string quoted_list(const std::vector<std::string_view>& names, std::string_view conjunction = {});
template <class Range>
std::string quoted_list(const Range& names, std::string_view conjunction = {}) {
  return quoted_list(std::vector<std::string_view>(names.begin(), names.end()), conjunction);
}

}  // namespace cardlathe::inline base
