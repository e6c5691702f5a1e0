// Reads the flags about paper and printers, which printed cards and the calibration page share.
#pragma once

#include "cli/cardrender/flags.h"

namespace cardlathe::cli {

Result<render::PrintSheets, Diagnostic> read_print_flags(const RenderFlags& flags);

}  // namespace cardlathe::cli
