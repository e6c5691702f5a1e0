// Buttons and offers, from the side of the person who presses them.
#pragma once

#include "base/result.h"
#include "frontend/simulator/table.h"

namespace cardlathe::simulator {

// In order of scripts, then of calls.
std::vector<const Button*> shown_buttons(Table& table, Seat& seat);
// The id of its card or the title of its box.
std::optional<std::string> mount_name(const Button& button);
// The first shown button with that text. The failure says which rule hides it.
Status press_button(Table& table, Seat& seat, const std::string& text, const std::string* on);
// The oldest.
Status accept_offer(Table& table, Seat& seat);

}  // namespace cardlathe::simulator
