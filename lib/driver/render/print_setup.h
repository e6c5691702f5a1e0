// What printed cards and the calibration page both start from.
#pragma once

#include "driver/render/options.h"
#include "output/page_grid.h"

namespace cardlathe::driver {

struct PrintSetup {
  output::PrintOptions print;
  std::int64_t date = 0;  // Seconds since 1970.
};

Result<PrintSetup, Diagnostic> print_setup(const RenderOptions& options);

}  // namespace cardlathe::driver
