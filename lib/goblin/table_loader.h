// Finds and reads the file of each Sheet that a Card needs.
#pragma once

#include "goblin/options.h"
#include "goblin/project_file.h"
#include "goblin/table.h"

namespace cardlathe::goblin {

// Gives nothing once it has reported an error. `project` may be null.
std::optional<Tables> load_tables(const Program& program, const Options& options, const ProjectFile* project,
                                  Files& files, Diagnostics& diagnostics);

}  // namespace cardlathe::goblin
