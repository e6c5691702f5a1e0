// Reads the flags that say which cards to render.
#pragma once

#include "cli/cardrender/flags.h"

namespace cardlathe::cli {

Result<render::Selection, Diagnostic> read_selection_flags(const RenderFlags& flags);

}  // namespace cardlathe::cli
