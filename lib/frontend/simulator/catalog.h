// A game with its card database ready for use.
#pragma once

#include <unordered_map>

#include "frontend/simulator/value.h"
#include "frontend/untap/game.h"

namespace cardlathe::simulator {

// What all copies of a card share.
struct Printing {
  Text title;
  std::string set;
  Value meta;  // An object, in the game's order of fields.
  untap::ProgramRef script;
};

class Catalog {
 public:
  explicit Catalog(untap::Game game) : game_(std::move(game)) {}

  const untap::Game& game() const { return game_; }
  const std::vector<Printing>& printings() const { return printings_; }

  void add(Printing printing);
  // `name` is a title or `Title (set)`, in any letter case. With no set, the first printing counts.
  const Printing* find(std::string_view name, std::string_view set = {}) const;
  // The fields of `over` replace those of `under`; a null one removes.
  Value meta(std::span<const Json::Member> over, const Value& under = {}) const;

 private:
  untap::Game game_;
  std::vector<Printing> printings_;
  std::unordered_map<std::string, std::vector<std::size_t>> by_title_;
};

}  // namespace cardlathe::simulator
