#include "frontend/untap/language.h"

#include <algorithm>

namespace cardlathe::untap {
namespace {

constexpr Operator kOperators[] = {{"||", 1}, {"&&", 2}, {"==", 3}, {"!=", 3}, {"<", 4}, {">", 4}, {"<=", 4},
                                   {">=", 4}, {"+", 5},  {"-", 5},  {"*", 6},  {"/", 6}, {"%", 6}};

}  // namespace

const Operator* find_operator(std::string_view name) { return find_named<Operator>(kOperators, name); }

const Parameter* find_key(Keys keys, std::string_view name) { return find_named(keys, name); }

std::size_t Parameters::most() const {
  return std::ranges::count_if(rows, [](const Parameter& row) { return !row.name.empty(); });
}

std::size_t Parameters::least() const { return std::ranges::count(rows, true, &Parameter::required); }

std::string signature(std::string_view name, const Parameters& parameters) {
  std::string text = std::string(name) + "(";
  for (std::size_t i = 0; i < parameters.most(); ++i) {
    const Parameter& row = parameters.rows[i];
    text.append(i == 0 ? "" : ", ").append(row.name).append(row.required ? "" : "?");
  }
  return text + ")";
}

}  // namespace cardlathe::untap
