// Runs one routine of a lowered program. It writes state at once, and only collects effects.
#pragma once

#include "frontend/simulator/table.h"

namespace cardlathe::simulator {

struct Run {
  Script& script;
  const Event& event;
  std::optional<double> amount;  // Present for an offer.
  bool rehearsal = false;        // Leaves nothing in the trace or the coverage.
};

struct RunResult {
  Value value;  // Of a condition.
  std::vector<Effect> effects;
  std::string cut_short;  // Why, if a limit ended it.
};

RunResult execute(Table& table, const untap::Routine& routine, const Run& run);

// What a state entry counts toward its seat's limit.
std::size_t state_bytes(const std::string& name, const Value& value);

}  // namespace cardlathe::simulator
