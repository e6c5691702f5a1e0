// A scenario file, read and compiled: a table to start from, and steps to take on it.
#pragma once

#include "frontend/simulator/library.h"
#include "frontend/simulator/table.h"

namespace cardlathe::simulator {

struct Verb;

// A seed is less than this, so that JSON holds it exactly.
constexpr std::uint64_t kSeeds = std::uint64_t{1} << 53;

struct CardSetup {
  Card card;
  std::size_t zone = 0;
  std::optional<std::string> box;
  std::optional<Spot> spot;
  std::string note;  // Says so if another printing stands in.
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
using PlayerSetupRef = std::shared_ptr<const PlayerSetup>;

struct Step {
  const Verb* verb = nullptr;
  const Json* json = nullptr;
  const JsonFile* file = nullptr;  // Null for a step that nobody wrote.
  std::string script;              // Whose state its expressions see; may be empty.
  // By the text in `json` that each was compiled from.
  std::map<const Json*, std::shared_ptr<const untap::Condition>> expressions;
  bool computes_cards = false;  // It holds a `{"card": EXPRESSION}`.
  untap::ProgramRef program;    // What `apply` applies.
  PlayerSetupRef newcomer;      // Who joins.
  std::vector<Step> steps;      // What `repeat` repeats.

  const Json& operator[](std::string_view key) const { return (*json)[key]; }
  // The verb's.
  const Json& value() const;
};

// What steps may name.
struct Cast {
  struct Entry {
    bool is_card = false;
    std::vector<const untap::Program*> programs;  // Each that it has had so far.
  };

  const Cast* outer = nullptr;  // It has the names that were known before.
  std::vector<PlayerSetupRef> players;
  std::unordered_map<std::string, Entry> names;  // Of cards and helpers.
  std::size_t cards = 0;
  int helpers = 0;
  bool compiled = true;  // Whether all their scripts did.
  bool complete = true;  // If not, cards are missing, and steps cannot be checked.

  const Entry* find(const std::string& name) const;
  PlayerSetupRef find_player(std::string_view name) const;
  // For steps that come after this one's, and must leave it as it is.
  Cast continued() const { return {this, players, {}, cards, helpers, compiled, complete}; }
};

// One way through a scenario.
struct Test {
  std::string name;
  std::uint64_t seed = 0;
  std::set<std::string> allowed_refusals;
  std::vector<Step> steps;
  Cast cast;
};

struct Scenario {
  // The file itself, then its `setup`, and so on.
  std::vector<std::unique_ptr<JsonFile>> files;
  const Catalog* catalog = nullptr;
  int turn = 1;
  std::deque<Printing> printings;  // Of the cards that differ from the database.
  std::vector<PlayerSetupRef> players;
  Test shared;              // The steps outside `tests`.
  std::vector<Test> tests;  // Each begins with the shared steps.

  // The first file that gives `key`, or the scenario's own.
  JsonFile& file_with(std::string_view key) const;
};

// Null once an error has been reported.
std::unique_ptr<Scenario> read_scenario(const Path& path, Library& library);

// What the command line says about a scenario.
struct TestChoice {
  std::string name;
  std::optional<double> seed;
};
// Without a name it is the shared steps, or with `whole` the only test that there is.
Result<Test, Diagnostic> choose_test(const Scenario& scenario, const TestChoice& choice, bool whole);

}  // namespace cardlathe::simulator
