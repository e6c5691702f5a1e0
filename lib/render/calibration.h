// A two-sided PDF page that measures how far a printer puts backs from their fronts.
#pragma once

#include "base/diagnostic.h"
#include "render/plan.h"

namespace cardlathe::render {

Checked write_calibration(const PrintSheets& sheets, const Path& path, const Files& files, bool force);

}  // namespace cardlathe::render
