// Which cards `--deck` and `--rows` ask for.
#pragma once

#include <string>
#include <vector>

#include "driver/render/options.h"
#include "ir/deck.h"

namespace cardlathe::driver {

class Selection {
 public:
  static Result<Selection, Diagnostic> parse(const RenderOptions& options);

  bool filters() const { return !decks_.empty() || !rows_.empty(); }
  bool contains(const ir::Card& card) const;
  void note(const ir::Deck& deck) { seen_decks_.push_back(deck.name); }
  // Once all decks are noted: a `--deck` that named none of them.
  std::optional<Diagnostic> unknown_deck() const;

 private:
  std::vector<std::string> decks_;
  std::vector<std::pair<int, int>> rows_;
  std::vector<std::string> seen_decks_;
};

}  // namespace cardlathe::driver
