#include "base/strings.h"

#include <fmt/format.h>
#include <unicode/bytestream.h>
#include <unicode/casemap.h>
#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <array>
#include <cstring>
#include "base/find_part.h"

namespace cardlathe::inline base {
namespace {

// Negative for a malformed sequence.
UChar32 decode(std::string_view text, std::size_t& offset) {
  UChar32 code_point = 0;
  const auto* bytes = reinterpret_cast<const uint8_t*>(text.data());
  U8_NEXT(bytes, offset, text.size(), code_point);  // NOLINT(bugprone-*): ICU's macro.
  return code_point;
}

bool is_continuation(char byte) { return (static_cast<unsigned char>(byte) & 0xC0) == 0x80; }

std::size_t skip_ascii(std::string_view text, std::size_t offset) {
  for (std::uint64_t word = 0; offset + sizeof word <= text.size(); offset += sizeof word) {
    std::memcpy(&word, text.data() + offset, sizeof word);
    if ((word & 0x8080'8080'8080'8080) != 0) break;
  }
  while (offset < text.size() && static_cast<unsigned char>(text[offset]) < 0x80) ++offset;
  return offset;
}

bool is_visible_ascii(char byte) { return byte > ' ' && byte < 0x7F; }

using CaseMapping = void (*)(const char*, uint32_t, icu::StringPiece, icu::ByteSink&, icu::Edits*,
                             UErrorCode&);

std::string map_case(std::string_view text, CaseMapping map) {
  std::string mapped;
  icu::StringByteSink<std::string> sink(&mapped);
  UErrorCode status = U_ZERO_ERROR;
  map("", 0, {text.data(), static_cast<int32_t>(text.size())}, sink, nullptr, status);
  return mapped;
}

}  // namespace

char32_t next_code_point(std::string_view text, std::size_t& offset) {
  const UChar32 code_point = decode(text, offset);
  return code_point < 0 ? kReplacementCharacter : static_cast<char32_t>(code_point);
}

void append_utf8(std::string& text, char32_t code_point) {
  std::array<char, U8_MAX_LENGTH> bytes{};
  std::size_t length = 0;
  U8_APPEND_UNSAFE(bytes, length, code_point);  // NOLINT(bugprone-*): ICU's macro.
  text.append(bytes.data(), length);
}

std::size_t count_code_points(std::string_view text) {
  // Eight bytes at a time, since every source is counted whole.
  constexpr std::uint64_t kLowBits = 0x0101010101010101;
  std::size_t count = text.size();
  for (std::uint64_t word = 0; text.size() >= sizeof word; text.remove_prefix(sizeof word)) {
    std::memcpy(&word, text.data(), sizeof word);
    count -= (word >> 7 & ~(word >> 6) & kLowBits) * kLowBits >> 56;
  }
  return count - std::ranges::count_if(text, is_continuation);
}

std::string_view first_code_points(std::string_view text, std::size_t count) {
  std::size_t end = 0;
  for (; count > 0 && end < text.size(); --count) decode(text, end);
  return text.substr(0, end);
}

std::optional<std::size_t> find_invalid_utf8(std::string_view text) {
  for (std::size_t offset = 0; (offset = skip_ascii(text, offset)) < text.size();) {
    const std::size_t start = offset;
    if (decode(text, offset) < 0) return start;
  }
  return std::nullopt;
}

std::string_view without_byte_order_mark(std::string_view text) {
  return text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text;
}

std::string_view trim(std::string_view text) {
  while (!text.empty() && !is_visible_ascii(text.front())) {
    std::size_t end = 0;
    if (!u_isUWhiteSpace(decode(text, end))) break;
    text.remove_prefix(end);
  }
  while (!text.empty() && !is_visible_ascii(text.back())) {
    std::size_t start = text.size() - 1;
    while (start > 0 && is_continuation(text[start])) --start;
    std::size_t end = start;
    if (!u_isUWhiteSpace(decode(text, end)) || end != text.size()) break;
    text = text.substr(0, start);
  }
  return text;
}

std::string ascii_lower(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c += 'a' - 'A';
  }
  return lower;
}

std::string to_lower(std::string_view text) { return map_case(text, icu::CaseMap::utf8ToLower); }
std::string to_upper(std::string_view text) { return map_case(text, icu::CaseMap::utf8ToUpper); }

std::vector<std::string_view> split(std::string_view text, std::string_view separator) {
  std::vector<std::string_view> parts;
  while (!separator.empty()) {
    const std::size_t end = find_part(text, separator);
    if (end == std::string_view::npos) break;
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + separator.size());
  }
  parts.push_back(text);
  return parts;
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  return join(split(text, from), to);
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string abbreviate(std::string_view text, std::size_t max_code_points) {
  const std::string_view head = first_code_points(text, max_code_points);
  return replace_all(head, "\n", "\\n") + (head.size() < text.size() ? "..." : "");
}

std::string quoted_list(const std::vector<std::string_view>& names, std::string_view conjunction) {
  constexpr std::size_t kShown = 24;
  std::string text;
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (i == kShown)
      return fmt::format("{} {} {} more", text, conjunction.empty() ? "and" : conjunction, names.size() - i);
    if (i > 0)
      text += i + 1 == names.size() && !conjunction.empty() ? fmt::format(" {} ", conjunction) : ", ";
    text += fmt::format("`{}`", abbreviate(names[i]));
  }
  return text;
}

}  // namespace cardlathe::inline base
