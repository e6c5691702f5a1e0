// A tally as people read it, and as JSON. `by` is the column that cards are grouped by, or empty.
#pragma once

#include "tooling/stats/tally.h"

namespace cardlathe::stats {

std::string as_text(const std::vector<DeckFigures>& decks, std::string_view by);
std::string as_json(const std::vector<DeckFigures>& decks, std::string_view by);

}  // namespace cardlathe::stats
