// Unicode's text segmentation and ordering, on UTF-8. The environment's locale plays no part.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace cardlathe::text {

// The card suits, which are kept alike whichever font has them.
constexpr std::u32string_view kSuits = U"♠♥♦♣";

// One flag for each byte offset and one for the end.
using Boundaries = std::vector<std::uint8_t>;

Boundaries grapheme_boundaries(std::string_view text);
// Where a line may start.
Boundaries line_boundaries(std::string_view text, const std::string& language);
// The bidi level of each byte, odd for right to left; empty if all runs left to right. Each paragraph takes
// the direction of its first letter.
std::vector<std::uint8_t> bidi_levels(std::string_view text);
// The indices of things at these levels, from left to right.
std::vector<std::int32_t> visual_order(const std::vector<std::uint8_t>& levels);
// Whether it is a CJK mark that must not start a line.
bool is_closing_mark(char32_t c);

}  // namespace cardlathe::text
