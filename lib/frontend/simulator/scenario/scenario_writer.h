// Writes a scenario's table, with other steps, as one file.
#pragma once

#include "frontend/simulator/scenario/scenario.h"

namespace cardlathe::simulator {

// What becomes of a script, a deck list or a game that lies outside the folder of the new file.
enum class Outside {
  linked,  // The file then needs --root.
  copied,  // The file runs as it is.
};

struct WrittenScenario {
  std::string text;
  bool needs_root = false;
};

// For a file in `folder`. It allows the refusals that the test meets and does not expect.
WrittenScenario write_scenario(const Scenario& scenario, const Test& test, const Path& folder,
                               Outside outside, Library& library);

}  // namespace cardlathe::simulator
