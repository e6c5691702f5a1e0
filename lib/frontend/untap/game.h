// A game type: what game.json says, over the default game.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/files.h"
#include "base/json.h"
#include "base/json_reader.h"
#include "base/source.h"
#include "base/words.h"

namespace cardlathe::untap {

enum class ZoneKind { play, hand, deck, pile, side };
constexpr auto words_of(ZoneKind) { return words("play", "hand", "deck", "pile", "side"); }

struct Zone {
  std::string id;
  std::string title;
  ZoneKind kind = ZoneKind::pile;
  bool hidden = false;

  // Cards arrive on top, rather than at the end.
  bool is_stack() const { return kind == ZoneKind::deck || kind == ZoneKind::pile; }
};

// A path that one file gives for another.
struct FileLink {
  Path folder;
  std::string written;
  Place place;
};

// A script that is written out, or that lies in a file.
struct ScriptLink {
  std::string name;  // For messages about `text`.
  std::string text;
  std::optional<FileLink> file;
};

struct CardEntry {
  std::string title;
  std::string set;
  Json::Object meta;
  std::optional<ScriptLink> script;
  // Where a sheet has it.
  int row = 0;
  std::string script_field;
  Place place;
};

struct Game {
  std::string code;
  std::string format;
  std::string style;
  double life = 0;
  std::vector<std::string> stats;
  std::vector<std::string> meta;
  std::vector<std::string> lists;  // The meta fields whose cells in a sheet hold several values.
  std::vector<Zone> zones;
  std::vector<CardEntry> cards;
  std::optional<FileLink> database;
  // Whether these are the game's own, or still the default game's, which a database replaces.
  bool own_meta = false;
  bool own_cards = false;
  bool has_database = false;

  bool knows_its_cards() const { return own_cards || has_database; }
  // Both give an index into `zones`, or -1.
  int find_zone(std::string_view id) const;
  int first_zone(ZoneKind kind) const;
};

// A card's name as a deck list has it: a title, which `(set)`, `(set) 12` or `[number]` may follow.
struct CardName {
  std::string_view title;
  std::string_view set;
};
CardName split_card_name(std::string_view name);

const Game& default_game();
// `json` is a part of `file`, which reports what is wrong.
Game read_game(JsonFile& file, const Json& json);
// Reads the `script` or `scriptFile` of `object`, which belongs to `owner`.
std::optional<ScriptLink> read_script_link(JsonFile& file, const Json& object, std::string_view owner);

}  // namespace cardlathe::untap
