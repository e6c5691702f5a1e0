#include "drawing/text/unicode.h"

#include <unicode/ubidi.h>
#include <unicode/ubrk.h>
#include <unicode/uchar.h>
#include <unicode/utext.h>

#include <algorithm>

#include "base/handle.h"
#include "base/strings.h"

namespace cardlathe::text {
namespace {

using Breaker = Handle<UBreakIterator, ubrk_close>;

Breaker open_breaker(UBreakIteratorType type, const std::string& locale) {
  UErrorCode status = U_ZERO_ERROR;
  return Breaker(ubrk_open(type, locale.c_str(), nullptr, 0, &status));
}

Boundaries boundaries(UBreakIterator* breaker, std::string_view text) {
  Boundaries found(text.size() + 1, breaker == nullptr ? 1 : 0);
  UErrorCode status = U_ZERO_ERROR;
  const Handle<UText, utext_close> reader(
      utext_openUTF8(nullptr, text.data(), static_cast<int64_t>(text.size()), &status));
  if (breaker != nullptr) ubrk_setUText(breaker, reader.get(), &status);
  if (breaker == nullptr || U_FAILURE(status)) return found;
  for (int32_t at = ubrk_first(breaker); at != UBRK_DONE; at = ubrk_next(breaker)) found[at] = 1;
  return found;
}

bool is_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

}  // namespace

Boundaries grapheme_boundaries(std::string_view text) {
  if (is_ascii(text)) return Boundaries(text.size() + 1, 1);
  thread_local const Breaker kBreaker = open_breaker(UBRK_CHARACTER, "root");
  return boundaries(kBreaker.get(), text);
}

Boundaries line_boundaries(std::string_view text, const std::string& language) {
  thread_local std::string opened_for;
  thread_local Breaker breaker;
  if (!breaker || opened_for != language) {
    // Strict rules keep small kana and long-vowel marks off the start of a line in Japanese too.
    breaker = open_breaker(UBRK_LINE, language.empty() ? "root" : language.substr(0, 32) + "@lb=strict");
    opened_for = language;
  }
  return boundaries(breaker.get(), text);
}

std::vector<std::uint8_t> bidi_levels(std::string_view text) {
  if (is_ascii(text)) return {};
  std::u16string units;
  std::vector<int32_t> unit_of_byte;
  for (std::size_t offset = 0; offset < text.size();) {
    const char32_t c = next_code_point(text, offset);
    unit_of_byte.resize(offset, static_cast<int32_t>(units.size()));
    if (c > 0xFFFF) units += U16_LEAD(c);
    units += c > 0xFFFF ? U16_TRAIL(c) : static_cast<char16_t>(c);
  }
  const Handle<UBiDi, ubidi_close> bidi(ubidi_open());
  UErrorCode status = U_ZERO_ERROR;
  ubidi_setPara(bidi.get(), units.data(), static_cast<int32_t>(units.size()), UBIDI_DEFAULT_LTR, nullptr,
                &status);
  if (U_FAILURE(status) || ubidi_getDirection(bidi.get()) == UBIDI_LTR) return {};
  std::vector<std::uint8_t> levels(text.size());
  std::ranges::transform(unit_of_byte, levels.begin(),
                         [&](int32_t unit) { return ubidi_getLevelAt(bidi.get(), unit); });
  return levels;
}

std::vector<std::int32_t> visual_order(const std::vector<std::uint8_t>& levels) {
  std::vector<std::int32_t> order(levels.size());
  ubidi_reorderVisual(levels.data(), static_cast<int32_t>(levels.size()), order.data());
  return order;
}

bool is_closing_mark(char32_t c) {
  constexpr char32_t kFirstCjk = 0x3000;
  if (c < kFirstCjk) return false;
  const int kind = u_getIntPropertyValue(static_cast<UChar32>(c), UCHAR_LINE_BREAK);
  return kind == U_LB_CLOSE_PUNCTUATION || kind == U_LB_CLOSE_PARENTHESIS || kind == U_LB_NONSTARTER ||
         kind == U_LB_EXCLAMATION || kind == U_LB_CONDITIONAL_JAPANESE_STARTER;
}

}  // namespace cardlathe::text
