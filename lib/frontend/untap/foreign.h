// What authors bring from JavaScript, and what to write instead.
#pragma once

#include <span>
#include <string_view>

#include "frontend/untap/codes.h"

namespace cardlathe::untap {

struct Foreign {
  Code code;
  std::string_view spelling;
  std::string_view instead;
};

std::span<const Foreign> foreign_rows();
// The row of a word or symbol that would be reported with `code`.
const Foreign* find_foreign(std::string_view spelling, Code code);
// The row of one that never parses.
const Foreign* find_foreign_syntax(std::string_view spelling);

}  // namespace cardlathe::untap
