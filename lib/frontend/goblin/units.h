// The units that a length may be written in, as in `3mm`.
#pragma once

#include <algorithm>
#include <string_view>

namespace cardlathe::goblin {

struct Unit {
  std::string_view name;
  double mm = 1;
};
constexpr Unit kUnits[] = {{"mm", 1}, {"cm", 10}, {"in", 25.4}, {"pt", 25.4 / 72}};

inline const Unit* find_unit(std::string_view name) {
  const auto* found = std::ranges::find(kUnits, name, &Unit::name);
  return found == std::end(kUnits) ? nullptr : found;
}

}  // namespace cardlathe::goblin
