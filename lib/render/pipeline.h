// The one path from IR to output.
#pragma once

#include <functional>

#include "base/context.h"
#include "ir/deck.h"
#include "render/plan.h"

namespace cardlathe::render {

// Streams a source's IR, and every diagnostic about it, into the sink.
using Producer = std::function<void(ir::Sink&)>;

// Everything that goes wrong is told to the context's reporter.
void render(const Plan& plan, Context& context, const Producer& produce);
// Finds all that a render would find wrong with the cards, and paints and writes nothing. `listener` hears
// each diagnostic too.
void check(Context& context, const Producer& produce,
           std::function<void(const Diagnostic&)> listener = nullptr);

}  // namespace cardlathe::render
