// Finding words in card text.
#pragma once

#include <string>
#include <string_view>
#include <vector>
#include "base/strings.h"

namespace cardlathe::designer {

// `offset` must be above 0.
char32_t code_point_before(std::string_view text, std::size_t offset);
bool is_integer(std::string_view text);

// Removes `prefix` from the front of `text`, if it is there.
bool consume(std::string_view& text, std::string_view prefix);
// Removes and returns the leading run of bytes that are in `set`.
std::string_view consume_run(std::string_view& text, std::string_view set);

// Where `word` next stands with no letter, digit or apostrophe on either side; `npos` if nowhere.
std::size_t find_word(std::string_view text, std::string_view word, std::size_t from = 0);
// In any ASCII letter case.
bool has_word(std::string_view text, std::string_view word);

// Trimmed, without the blank ones.
std::vector<std::string_view> lines_of(std::string_view text);

// Lower-case letters and digits, with one `separator` for each run of anything else.
std::string slug(std::string_view text, std::string_view separator);
// For comparing names: without case, accents, curly quotes or repeated spaces.
std::string fold_name(std::string_view name);

}  // namespace cardlathe::designer
