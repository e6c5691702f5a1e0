// The search box that `find` fills in.
#pragma once

#include "frontend/simulator/table.h"

namespace cardlathe::simulator {

// A type that no card in the zone has is ignored. In `text`, a word `:key=value` wants the value within that
// meta field, and the other words are wanted within the title.
std::vector<Card*> search_zone(const Zone& zone, const Value& type, std::string_view text);

}  // namespace cardlathe::simulator
