// What `--for` can name: each sets up the output for one destination.
#pragma once

#include <algorithm>
#include <string_view>

namespace cardlathe::driver {

struct Preset {
  std::string_view name;
  bool screen_corners = false;  // Rounded and transparent, where the deck gives a radius for screens.
};

constexpr Preset kPresets[] = {
    {.name = "screen", .screen_corners = true},
};

// With no name, or an unknown one, a preset that changes nothing.
inline Preset find_preset(std::string_view name) {
  const auto* found = std::ranges::find(kPresets, name, &Preset::name);
  return found == std::end(kPresets) ? Preset{} : *found;
}

}  // namespace cardlathe::driver
