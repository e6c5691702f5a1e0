// The one path from IR to output.
#pragma once

#include <functional>

#include "driver/render/options.h"
#include "ir/deck.h"

namespace cardlathe::driver {

// Checks the options, then renders what `produce` streams into the sink. All outcomes go to the reporter.
void render(const RenderOptions& given, Context& context, const std::function<void(ir::Sink&)>& produce);

}  // namespace cardlathe::driver
