// Plays at random to find what makes a script hit a cap or a refusal, and the fewest steps that do it.
#pragma once

#include "frontend/simulator/scenario/scenario.h"

namespace cardlathe::simulator {

struct Discovery {
  Record refusal;
  Json::Array steps;  // The last expects the refusal.
};

// Plays the scenario's own steps, then `count` random ones. There is one discovery for each code at each line
// of a script, but for the codes that the scenario expects.
std::vector<Discovery> explore(const Scenario& scenario, std::uint64_t seed, std::size_t count);

// The scenario with other steps, as a file in `folder`.
std::string scenario_text(const Scenario& scenario, const Json::Array& steps, const Path& folder);

}  // namespace cardlathe::simulator
