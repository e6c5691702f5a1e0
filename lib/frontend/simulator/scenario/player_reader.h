// Reads a scenario's player, with their helpers, cards and deck list.
#pragma once

#include "frontend/simulator/scenario/scenario.h"

namespace cardlathe::simulator {

// What the readers of a scenario's parts work with.
struct Reading {
  Scenario& scenario;
  JsonFile& file;
  Cast& cast;
  Library& library;

  const Catalog& catalog() const { return *scenario.catalog; }
  // Fails the file at `written` unless `value` suits `row`.
  void check(const Json& written, const Json& value, const untap::Parameter& row) const;
  // Fails the file at `written` if a card or a helper has the name already.
  void claim_name(const Json& written, const std::string& name, bool is_card,
                  const untap::ProgramRef& program) const;
};

// `json` is an object, or just a name. The player joins the cast.
PlayerSetupRef read_player(const Reading& reading, const Json& json);
// Whether a player's `deck` is a path, rather than the list itself.
bool names_a_file(const Json& deck);

}  // namespace cardlathe::simulator
