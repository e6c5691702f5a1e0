// A card of a Magic Set Editor set. Its templates spread the rules of planeswalkers, sagas and the like over
// numbered fields, which are joined again here.
#pragma once

#include "frontend/designer/input/input.h"
#include "frontend/designer/input/mse_text.h"

namespace cardlathe::designer {

// `stylesheet` is the set's. Art has only its name in the set. Nothing for a card that was left blank.
std::optional<Entry> read_mse_card(const MseBlock& card, std::string_view stylesheet,
                                   const std::string& language);

}  // namespace cardlathe::designer
