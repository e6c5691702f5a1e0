// What printed cards and the calibration page both start from.
#pragma once

#include "output/print/page_grid.h"
#include "render/options.h"

namespace cardlathe::render {

struct PrintSetup {
  print::PrintOptions print;
  std::int64_t date = 0;  // Seconds since 1970.
};

Result<PrintSetup, Diagnostic> print_setup(const RenderOptions& options);

}  // namespace cardlathe::render
