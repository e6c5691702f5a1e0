// Numbers as text, the same in every locale.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace cardlathe::inline base {

// JavaScript's notation: the shortest digits that read back as `value`, with an exponent only outside
// 1e-6..1e21.
void append_number(std::string& text, double value);
std::string number_text(double value);

// Reads all of `text` as a finite decimal number with an optional sign and exponent.
std::optional<double> parse_number(std::string_view text);

}  // namespace cardlathe::inline base
