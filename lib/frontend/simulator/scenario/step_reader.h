// Checks a scenario's steps against the table of verbs, and compiles what they hold.
#pragma once

#include "frontend/simulator/scenario/scenario.h"

namespace cardlathe::simulator {

// What the steps may name.
struct Cast {
  struct Entry {
    bool is_card = false;
    std::vector<const untap::Program*> programs;  // Each that it has had so far.
  };

  std::set<std::string> players;
  std::unordered_map<std::string, Entry> names;  // Of cards and helpers.
  bool compiled = true;                          // Whether all their scripts did.
};

// False once an error has been reported.
bool read_steps(Scenario& scenario, Cast& cast, Library& library);

// Fails `file` at `written` unless `value` suits `row`.
void check_value(JsonFile& file, const Json& written, const Json& value, const untap::Parameter& row,
                 const untap::Game& game);

}  // namespace cardlathe::simulator
