// The table in words, for a terminal.
#pragma once

#include "frontend/simulator/table.h"

namespace cardlathe::simulator {

// Each seat as its own player sees it: cards, boxes, buttons, prompts and offers.
std::string table_text(Table& table);

}  // namespace cardlathe::simulator
