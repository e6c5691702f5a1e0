// Tells the header of an unknown sheet from the titles above it and the cards below.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace cardlathe::sheet {

// A row's trimmed cells, by position.
using RowTexts = std::vector<std::string_view>;

struct HeaderGuess {
  std::size_t row = 0;  // The likeliest.
  bool is_sure = false;
};

// `rows` are the first that are not blank; there is at least one.
HeaderGuess guess_header(std::span<const RowTexts> rows);

}  // namespace cardlathe::sheet
