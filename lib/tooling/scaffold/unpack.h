// A `.cardgoblin.json` project as a source, CSV files and assets.
#pragma once

#include <optional>

#include "base/diagnostic.h"
#include "tooling/scaffold/new_files.h"

namespace cardlathe::scaffold {

// Code with errors is unpacked too, so that it can be mended. Gives nothing once it has reported an error.
std::optional<NewProject> unpack(const Path& file, Files& files, Diagnostics& diagnostics);

}  // namespace cardlathe::scaffold
