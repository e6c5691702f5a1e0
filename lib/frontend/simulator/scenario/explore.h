// Plays at random to find what makes a script hit a cap or a refusal, and the fewest steps that do it.
#pragma once

#include "base/progress_bar.h"
#include "frontend/simulator/scenario/scenario.h"

namespace cardlathe::simulator {

struct Discovery {
  Record refusal;
  Test test;                                         // Its last step expects the refusal.
  std::shared_ptr<const std::deque<Json>> invented;  // Holds those of its steps that nobody wrote.
};

// Plays the test's own steps, then `count` random ones. There is one discovery for each code at each line
// of a script, but for the codes that the test expects or allows.
std::vector<Discovery> explore(const Scenario& scenario, const Test& test, std::uint64_t seed,
                               std::size_t count, ProgressBar& progress);

}  // namespace cardlathe::simulator
