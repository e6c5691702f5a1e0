// The Goblin front end: a `.goblin` or `.cardgoblin.json` file and its sheets become deck IR.
#pragma once

#include "frontend/goblin/options.h"
#include "ir/deck.h"

namespace cardlathe::goblin {

// Every diagnostic goes to `sink`. After an error in the code, or a sheet that cannot be read, nothing else
// does.
void compile(const Path& source, const Options& options, Files& files, ir::Sink& sink);

bool is_project_file(const Path& source);

}  // namespace cardlathe::goblin
