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
  struct Match {
    const Printing* printing = nullptr;
    std::string note;  // Says so if the printing is another than the one asked for.
  };
  // `name` is as in a deck list, in any letter case. With no set, or an unknown one, the first printing
  // counts.
  Match find(std::string_view name, std::string_view set = {}) const;
  // "did you mean", or nothing.
  std::string title_hint(std::string_view name) const;
  // The fields of `over` replace those of `under`; a null one removes.
  Value meta(std::span<const Json::Member> over, const Value& under = {}) const;

 private:
  untap::Game game_;
  std::vector<Printing> printings_;
  std::unordered_map<std::string, std::vector<std::size_t>> by_title_;
};

}  // namespace cardlathe::simulator
