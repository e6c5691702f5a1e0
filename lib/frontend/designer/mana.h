// Costs, symbol codes and colour letters.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/words.h"

namespace cardlathe::designer {

constexpr std::string_view kColorLetters = "WUBRG";
constexpr auto kLandTypes = words("plains", "island", "swamp", "mountain", "forest");

// The length of the `{CODE}` that `text` starts with, or 0.
std::size_t symbol_length(std::string_view text);
// Without braces, in upper case.
std::string symbol_code(std::string_view symbol);
std::vector<std::string> symbols_in(std::string_view text);

// A cost as people type it (`2WW`, `X(W/U)`, `{1}{G}`), with each symbol in braces.
std::optional<std::string> parse_cost(std::string_view text);

// The colours of the symbols in `text`, in WUBRG order.
std::string colors_of_symbols(std::string_view text);
std::string colors_of_land_types(std::string_view type_line);
std::string in_color_order(std::string_view letters);
// `WU`, `W,U` or English names, in the order written.
std::optional<std::string> parse_colors(std::string_view text);

}  // namespace cardlathe::designer
