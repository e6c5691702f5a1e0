// Chooses something that a person at the table could do next.
#pragma once

#include "table/table.h"

namespace cardlathe::table {

// As a scenario's step, whose first key is its verb.
Json random_step(Table& table, Random& random);

}  // namespace cardlathe::table
