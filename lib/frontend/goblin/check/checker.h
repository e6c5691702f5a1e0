// Turns Goblin source into a checked Program.
#pragma once

#include "frontend/goblin/data/resources.h"
#include "frontend/goblin/options.h"
#include "frontend/goblin/program.h"

namespace cardlathe::goblin {

// Parses `script` and its imports into `program`, and checks them. Code with syntax errors is only parsed.
// The program can be run unless there are errors.
void check(Script script, const Options& options, Resources& resources, Program& program,
           Diagnostics& diagnostics);

}  // namespace cardlathe::goblin
