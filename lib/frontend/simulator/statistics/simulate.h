// Plays one test under many seeds, and sums up what its `measure` steps find.
#pragma once

#include "base/progress_bar.h"
#include "frontend/simulator/scenario/scenario.h"
#include "frontend/simulator/statistics/tally.h"

namespace cardlathe::simulator {

constexpr int kMaxGames = 1'000'000'000;

struct Measure {
  std::string name;
  Tally tally;
};

// In the order of their steps, and the same whatever `threads`. The games' seeds follow from the test's.
// Nothing if a game fails; the first that does is reported with its seed.
std::optional<std::vector<Measure>> simulate(const Scenario& scenario, const Test& test, int games,
                                             int threads, ProgressBar& progress, Diagnostics& diagnostics);

// statistics/report.cpp
std::string measures_as_text(const std::vector<Measure>& measures, int games);
std::string measures_as_json(const std::vector<Measure>& measures);

}  // namespace cardlathe::simulator
