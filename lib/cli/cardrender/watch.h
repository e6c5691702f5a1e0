// `--watch`: renders again whenever something that the last render read is saved.
#pragma once

#include "cli/source.h"
#include "render/plan.h"

namespace cardlathe::cli {

// Until the process is interrupted or told to end. It returns the exit status.
int watch(const SourceOptions& source, const render::Plan& plan, Context& context);

}  // namespace cardlathe::cli
