// The one path from IR to output.
#pragma once

#include <functional>

#include "ir/deck.h"
#include "render/options.h"

namespace cardlathe::render {

// Checks the options, then renders what `produce` streams into the sink. All outcomes go to the reporter.
void render(const RenderOptions& given, Context& context, const std::function<void(ir::Sink&)>& produce);

}  // namespace cardlathe::render
