// `--watch`: renders again whenever something that the last render read is saved.
#pragma once

#include "cli/source.h"
#include "render/options.h"

namespace cardlathe::render {

// Until the process is interrupted or told to end. It returns the exit status.
int watch(const cli::SourceOptions& source, const RenderOptions& options, Context& context);

}  // namespace cardlathe::render
