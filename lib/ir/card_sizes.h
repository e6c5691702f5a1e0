// The sizes of card that have names.
#pragma once

#include <string_view>

namespace cardlathe::ir {

struct CardSize {
  std::string_view name;
  double width_mm = 0;
  double height_mm = 0;
};
constexpr CardSize kCardSizes[] = {{"poker", 63.5, 88.9},  {"bridge", 57.15, 88.9}, {"american", 56, 87},
                                   {"tarot", 70, 120},     {"square", 70, 70},      {"mini", 44, 63.5},
                                   {"domino", 44.45, 88.9}};

}  // namespace cardlathe::ir
