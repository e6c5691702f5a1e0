// `--watch`: renders again whenever something that the last render read is saved.
#pragma once

#include "driver/render/options.h"
#include "driver/source.h"

namespace cardlathe::driver {

// Until the process is interrupted or told to end. It returns the exit status.
int watch(const SourceOptions& source, const RenderOptions& options, Context& context);

}  // namespace cardlathe::driver
