// A step as a person types it: its verb, its value, and then each key with its value, as in `move Skiff to
// play-1`.
#pragma once

#include "base/line_editor.h"
#include "frontend/simulator/table.h"

namespace cardlathe::simulator {

// The step that a scenario would hold. A card's title becomes the id of the likeliest card that has it.
Result<Json> parse_move(std::string_view line, Table& table);
// What may follow, once `line` has a verb and a space.
LineEndings complete_move(std::string_view line, Table& table);

// The ids of its cards come first.
std::vector<std::string> answers_to(Table& table, Seat& seat, const Prompt& prompt);

}  // namespace cardlathe::simulator
