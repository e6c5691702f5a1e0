// A scenario file, read and compiled: a table to start from, and steps to take on it.
#pragma once

#include "frontend/simulator/library.h"
#include "frontend/simulator/table.h"

namespace cardlathe::simulator {

struct Verb;

struct CardSetup {
  Card card;
  std::size_t zone = 0;
  std::optional<std::string> box;
  std::optional<Spot> spot;
};

struct HelperSetup {
  std::string name;
  untap::ProgramRef program;
};

struct PlayerSetup {
  std::string name;
  std::string color;
  double life = 0;
  double other_counter = 0;
  bool card_scripts = true;
  bool auto_stats = true;
  std::vector<HelperSetup> helpers;
  std::vector<CardSetup> cards;
};

struct Step {
  const Verb* verb = nullptr;
  const Json* json = nullptr;
  untap::ProgramRef program;                    // What `apply` applies.
  std::shared_ptr<untap::Condition> condition;  // What `expect` expects.

  const Json& operator[](std::string_view key) const { return (*json)[key]; }
  // The verb's.
  const Json& value() const;
};

struct Scenario {
  std::unique_ptr<JsonFile> file;
  const Catalog* catalog = nullptr;
  std::uint64_t seed = 0;
  int turn = 1;
  std::deque<Printing> printings;  // Of the cards that differ from the database.
  std::vector<PlayerSetup> players;
  std::vector<Step> steps;
};

// Null once an error has been reported.
std::unique_ptr<Scenario> read_scenario(const Path& path, Library& library);

}  // namespace cardlathe::simulator
