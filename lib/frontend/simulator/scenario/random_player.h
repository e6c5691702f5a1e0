// Chooses something that a person at the table could do next.
#pragma once

#include "frontend/simulator/table.h"

namespace cardlathe::simulator {

// As a scenario's step, whose first key is its verb.
Json random_step(Table& table, Random& random);

}  // namespace cardlathe::simulator
