// What cards that people typed, in a sheet or in another program, leave unsaid or spell in their own way.
#pragma once

#include "frontend/designer/model.h"

namespace cardlathe::designer {

std::string with_type_dash(std::string type_line);
// `[+1]: ` becomes `+1: `.
std::string without_loyalty_brackets(std::string_view rules);
std::optional<std::string> parse_rarity(std::string_view text);

// By the type lines and the rules.
std::string default_layout(const Design& design);
std::string default_color_identity(const Design& design);
// A back with neither a cost nor colours has those of its front, unless it is a land.
void inherit_back_colors(Design& design);

}  // namespace cardlathe::designer
