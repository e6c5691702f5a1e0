// Loads games and scripts, each once, however many scenarios name them. What it gives lasts as long as it
// does.
#pragma once

#include <deque>
#include <map>

#include "base/json_reader.h"
#include "frontend/simulator/catalog.h"
#include "frontend/simulator/database.h"
#include "frontend/simulator/deck_list.h"
#include "frontend/untap/cross_check.h"

namespace cardlathe::simulator {

class Library {
 public:
  Library(Files& files, DatabaseOptions database, Diagnostics& diagnostics)
      : files_(files), database_(std::move(database)), diagnostics_(diagnostics) {}

  Files& files() const { return files_; }
  bool overrides_database() const { return !database_.file.empty(); }
  Diagnostics& diagnostics() const { return diagnostics_; }

  // All of these give nothing once an error has been reported, now or earlier.

  // A scenario or a game, which may hold `//` and `/* */` comments.
  std::unique_ptr<JsonFile> json_file(const Path& path, Place named = {});
  // The path as messages should show it, if it stays within the project.
  std::optional<Path> follow(const untap::FileLink& link);
  // The text of a script or a deck list.
  std::optional<Source> source(const untap::ScriptLink& link);
  // With its database read, but no card's script compiled. An empty path is the default game.
  std::optional<untap::Game> game(const Path& path, Place named = {});
  const Catalog* catalog(untap::Game game);
  // `game` is a part of `file`: a path, an object, or null for the default game.
  const Catalog* catalog(JsonFile& file, const Json& game);
  untap::ProgramRef script(const untap::ScriptLink& link, const Catalog& catalog, untap::ScriptKind kind);

  const std::vector<DeckEntry>* deck_list(const untap::ScriptLink& link, const Catalog& catalog);

  // Gives each warning once, however many scenarios lead to it.
  void cross_check(const untap::GameView& view, const untap::Game& game);

  // Every script that compiled, in order of loading.
  const std::vector<untap::ProgramRef>& programs() const { return programs_; }

 private:
  std::optional<untap::Game> with_database(untap::Game game);
  std::optional<untap::Game> game_in(JsonFile& file, const Json& game);
  untap::ProgramRef compile(const untap::ScriptLink& link, const untap::Game& game, untap::ScriptKind kind);
  untap::ProgramRef card_script(const untap::CardEntry& card, const Catalog& catalog);

  Files& files_;
  DatabaseOptions database_;
  Diagnostics& diagnostics_;
  std::deque<Catalog> catalogs_;
  std::map<std::string, const Catalog*> catalogs_by_key_;
  std::map<std::tuple<const Catalog*, untap::ScriptKind, std::string>, untap::ProgramRef> scripts_by_key_;
  std::map<std::pair<const Catalog*, std::string>, std::optional<std::vector<DeckEntry>>> decks_by_key_;
  std::vector<untap::ProgramRef> programs_;
  std::set<std::string> warned_;
};

// The real paths of the files that the game's cards name as their scripts.
std::set<Path> card_script_files(const untap::Game& game);

}  // namespace cardlathe::simulator
