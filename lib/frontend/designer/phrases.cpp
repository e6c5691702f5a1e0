#include "frontend/designer/phrases.h"

#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>

#include <algorithm>

#include "base/strings.h"

namespace cardlathe::designer {
namespace {

// Chinese, Japanese and Korean run names into their neighbours, so their letters end no word.
constexpr char32_t kFirstUnspacedLetter = 0x2E80;

bool is_apostrophe(char32_t c) { return c == '\'' || c == U'’' || c == U'‘'; }
bool is_mark(char32_t c) { return (U_GET_GC_MASK(c) & U_GC_M_MASK) != 0; }
bool joins_word(char32_t c) { return c < kFirstUnspacedLetter && (u_isalnum(c) || is_apostrophe(c)); }

std::string decompose(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  std::string decomposed;
  icu::StringByteSink sink(&decomposed);
  icu::Normalizer2::getNFDInstance(status)->normalizeUTF8(0, text, sink, nullptr, status);
  return decomposed;
}

}  // namespace

char32_t code_point_before(std::string_view text, std::size_t offset) {
  while (--offset > 0 && (text[offset] & 0xC0) == 0x80) {
  }
  return next_code_point(text, offset);
}

bool is_integer(std::string_view text) { return !text.empty() && std::ranges::all_of(text, is_digit); }

bool consume(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

std::string_view consume_run(std::string_view& text, std::string_view set) {
  const std::string_view run = text.substr(0, text.find_first_not_of(set));
  text.remove_prefix(run.size());
  return run;
}

std::size_t find_word(std::string_view text, std::string_view word, std::size_t from) {
  if (word.empty()) return std::string_view::npos;
  for (std::size_t at = text.find(word, from); at != std::string_view::npos; at = text.find(word, at + 1)) {
    std::size_t end = at + word.size();
    if (at > 0 && joins_word(code_point_before(text, at))) continue;
    if (end == text.size() || !joins_word(next_code_point(text, end))) return at;
  }
  return std::string_view::npos;
}

bool has_word(std::string_view text, std::string_view word) {
  return find_word(ascii_lower(text), ascii_lower(word)) != std::string_view::npos;
}

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
    if (const std::string_view line = trim(text.substr(0, end)); !line.empty()) lines.push_back(line);
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return lines;
}

std::string slug(std::string_view text, std::string_view separator) {
  std::string result;
  bool broken = false;
  for (std::size_t at = 0; at < text.size();) {
    const char32_t c = next_code_point(text, at);
    if (u_isalnum(c) || is_mark(c)) {
      if (broken && !result.empty()) result += separator;
      append_utf8(result, u_tolower(c));
      broken = false;
    } else if (!is_apostrophe(c)) {
      broken = true;
    }
  }
  return result;
}

std::string fold_name(std::string_view name) {
  const std::string text = decompose(trim(name));
  std::string folded;
  for (std::size_t at = 0; at < text.size();) {
    const char32_t c = u_foldCase(next_code_point(text, at), U_FOLD_CASE_DEFAULT);
    if (u_isUWhiteSpace(c)) {
      if (!folded.ends_with(' ') && !folded.ends_with('/')) folded += ' ';
    } else if (c == '/') {  // Lists write the halves of a card as `A // B`, `A / B` or `A/B`.
      if (folded.ends_with(' ')) folded.pop_back();
      if (!folded.ends_with('/')) folded += '/';
    } else if (c == U'æ') {
      folded += "ae";
    } else if (!is_mark(c)) {
      append_utf8(folded, is_apostrophe(c) ? '\'' : c == U'“' || c == U'”' ? '"' : c);
    }
  }
  return folded;
}

}  // namespace cardlathe::designer
