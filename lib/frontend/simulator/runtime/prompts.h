// Questions and arrows, from the side of the person who answers them.
#pragma once

#include "base/result.h"
#include "frontend/simulator/table.h"

namespace cardlathe::simulator {

// Both go to the seat's oldest prompt, which stays open if they fail. Null cancels.
Status answer_prompt(Table& table, Seat& seat, const Json& answer);
Status aim_arrow(Table& table, Seat& seat, const Json& targets);

bool may_hit(const Aim& aim, const Seat& seat, const Card& card);
bool may_hit(const Aim& aim, const Seat& seat, const Seat& player);

Fields prompt_fields(Table& table, Seat& seat, const Prompt& prompt);

}  // namespace cardlathe::simulator
