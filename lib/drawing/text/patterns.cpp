#include "drawing/text/patterns.h"

#include <fmt/format.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <utility>

#include "base/number.h"
#include "base/strings.h"

namespace cardlathe::text {
namespace {

constexpr std::size_t kMaxPatternBytes = 100;

void forbid_near_ends(std::vector<bool>& breaks, std::size_t left, std::size_t right) {
  for (std::size_t i = 0; i < breaks.size(); ++i) {
    if (i + 1 < left || breaks.size() - i - 1 < std::max<std::size_t>(right, 1)) breaks[i] = false;
  }
}

}  // namespace

void Patterns::Level::add(std::string_view pattern) {
  std::u32string letters;
  std::string gaps = "0";
  for (std::size_t offset = 0; offset < pattern.size();) {
    const char32_t c = next_code_point(pattern, offset);
    if (c >= U'0' && c <= U'9') {
      gaps.back() = static_cast<char>(c);
    } else {
      digits.try_emplace(letters += c);
      gaps += '0';
    }
  }
  digits[std::move(letters)] = std::move(gaps);
}

std::vector<bool> Patterns::Level::breaks(std::u32string_view word) const {
  const std::u32string dotted = U"." + std::u32string(word) + U".";
  std::string gaps(dotted.size() + 1, '0');
  // As in libhyphen, only the longest match that ends at each letter counts, even one that merely starts a
  // pattern. Pattern files are tuned to that.
  std::u32string match;
  for (std::size_t end = 1; end <= dotted.size(); ++end) {
    match += dotted[end - 1];
    while (!match.empty() && !digits.contains(match)) match.erase(0, 1);
    if (match.empty()) continue;
    std::size_t gap = end - match.size();
    for (const char digit : digits.at(match)) {
      gaps[gap] = std::max(gaps[gap], digit);
      ++gap;
    }
  }
  std::vector<bool> allowed(word.size());
  for (std::size_t i = 0; i + 1 < word.size(); ++i) allowed[i] = gaps[i + 2] % 2 == 1;
  return allowed;
}

Result<Patterns> Patterns::read(std::string_view file) {
  if (file.size() > kMaxPatternFileBytes)
    return Failure{fmt::format("it passes the pattern file limit of {} MiB", kMaxPatternFileBytes >> 20)};
  file = without_byte_order_mark(file);
  const std::size_t first_line = std::min(file.find_first_of("\r\n"), file.size());
  const std::string encoding(trim(file.substr(0, first_line)));
  file.remove_prefix(first_line);
  std::string text;
  if (!encoding.empty())
    icu::UnicodeString(file.data(), static_cast<int32_t>(file.size()), encoding.c_str()).toUTF8String(text);
  if (text.empty()) return Failure{"it is no libhyphen pattern file, whose first line names its encoding"};
  std::ranges::replace(text, '\r', '\n');
  Patterns patterns;
  for (const std::string_view line : split(text, "\n")) patterns.add_line(trim(line));
  return patterns;
}

void Patterns::add_line(std::string_view line) {
  const std::size_t space = std::min(line.find_first_of(" \t"), line.size());
  const std::string_view first = line.substr(0, space);
  const std::pair<std::string_view, std::size_t*> margins[] = {{"LEFTHYPHENMIN", &in_word_.left},
                                                               {"RIGHTHYPHENMIN", &in_word_.right},
                                                               {"COMPOUNDLEFTHYPHENMIN", &in_part_.left},
                                                               {"COMPOUNDRIGHTHYPHENMIN", &in_part_.right}};
  for (const auto& [keyword, margin] : margins) {
    if (first != keyword) continue;
    *margin =
        static_cast<std::size_t>(std::clamp(parse_number(trim(line.substr(space))).value_or(2), 1.0, 100.0));
    return;
  }
  if (first.size() > kMaxPatternBytes) return;
  // A pattern with `/` respells its word, but text is shaped before it is broken. NOHYPHEN is about
  // punctuation, which is never inside a word here.
  if (first == "NEXTLEVEL") {
    compounds_ = std::exchange(syllables_, {});
  } else if (!first.empty() && first != "NOHYPHEN" && first.find_first_of("%#/") == std::string_view::npos) {
    syllables_.add(first);
  }
}

std::vector<bool> Patterns::breaks_in_part(std::u32string_view part, bool starts_word, bool ends_word) const {
  std::vector<bool> allowed = compounds_.breaks(part);
  if (std::ranges::count(allowed, true) == 0) {
    allowed = syllables_.breaks(part);
    forbid_near_ends(allowed, starts_word ? 1 : in_part_.left, ends_word ? 1 : in_part_.right);
    return allowed;
  }
  for (std::size_t begin = 0, end = 1; end <= part.size(); ++end) {
    if (end < part.size() && !allowed[end - 1]) continue;
    const std::vector<bool> inner = breaks_in_part(part.substr(begin, end - begin), starts_word && begin == 0,
                                                   ends_word && end == part.size());
    std::copy(inner.begin(), inner.end() - 1, allowed.begin() + static_cast<std::ptrdiff_t>(begin));
    begin = end;
  }
  return allowed;
}

std::vector<bool> Patterns::breaks(std::u32string_view word) const {
  std::vector<bool> allowed = breaks_in_part(word, true, true);
  forbid_near_ends(allowed, in_word_.left, in_word_.right);
  return allowed;
}

std::size_t Patterns::bytes() const {
  constexpr std::size_t kBytesPerPattern = 160;
  return (compounds_.digits.size() + syllables_.digits.size()) * kBytesPerPattern;
}

}  // namespace cardlathe::text
