// Finds and reads the file of each Sheet that a Card needs.
#pragma once

#include "frontend/goblin/data/project_file.h"
#include "frontend/goblin/data/sheet_rows.h"
#include "frontend/goblin/options.h"

namespace cardlathe::goblin {

// Gives nothing once it has reported an error. `project` may be null.
std::optional<RowsBySheet> load_sheets(const Program& program, const Options& options,
                                       const ProjectFile* project, Files& files, Diagnostics& diagnostics);

}  // namespace cardlathe::goblin
