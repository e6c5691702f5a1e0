// `--watch`: renders again whenever something that the last render read is saved.
#pragma once

#include "cli/source.h"
#include "render/plan.h"

namespace cardlathe::cli {

// From now on, Ctrl-C and SIGTERM only make what this returns come true.
std::function<bool()> stop_on_signal();
// Where a file that the source misses may appear.
std::set<Path> folders_of(const SourceOptions& source);

// Until the process is interrupted or told to end. It returns the exit status.
int watch(const SourceOptions& source, render::Plan plan, Context& context);

}  // namespace cardlathe::cli
