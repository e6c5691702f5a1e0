// Joins a playthrough to a person's terminal, or to a pipe.
#pragma once

#include "base/context.h"
#include "frontend/simulator/play/playthrough.h"

namespace cardlathe::simulator {

// Until `quit` or the end of the input. From a pipe, a line that fails is an error of the run; a person's
// slip is only shown. False if the scenario cannot be played.
bool play(PlayOptions options, Context& context);

}  // namespace cardlathe::simulator
