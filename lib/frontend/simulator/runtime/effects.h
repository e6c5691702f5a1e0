// Applies the effects that a run has collected, each against the table as the one before left it.
#pragma once

#include "frontend/simulator/table.h"

namespace cardlathe::simulator {

void apply_effect(Table& table, Script& script, const Effect& effect, Cause cause);

}  // namespace cardlathe::simulator
