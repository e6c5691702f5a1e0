// Judges a plain value against a parameter of untap/language.h. The checker asks about literals, and the
// running effect about what was worked out, so the two cannot disagree.
#pragma once

#include <optional>
#include <string>

#include "base/color.h"
#include "base/json.h"
#include "frontend/untap/diagnose.h"
#include "frontend/untap/game.h"
#include "frontend/untap/language.h"

namespace cardlathe::untap {

// In the order in which seats take them.
std::span<const NamedColor> board_colors();
// A board word, a CSS name, `#rgb` or `#rrggbb`, in any letter case.
std::optional<Color> parse_color(std::string_view text);

constexpr bool is_rotation(double degrees) {
  return degrees == 0 || degrees == 90 || degrees == 180 || degrees == 270;
}

// A failure has no place yet. `code` is for a fault that has no code of its own.
Checked judge(const Parameter& row, const Json& value, const Game& game, Code code = Code::out_of_range);
// Fails at the first fault in an object of settings, in which null stands for a key that is not set.
Checked judge_settings(Keys keys, const Json& settings, const Game& game);

}  // namespace cardlathe::untap
