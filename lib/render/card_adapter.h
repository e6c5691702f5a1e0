// Applies `--round-corners`, `--size`, `--safe` and `--no-art` to the IR before it is laid out, so that they
// work through a pipe too and count in each face's hash.
#pragma once

#include "ir/deck.h"
#include "render/plan.h"

namespace cardlathe::render {

class CardAdapter {
 public:
  explicit CardAdapter(const Look& look) : look_(look) {}

  ir::Project adapt(ir::Project project) const;
  ir::Card adapt(ir::Card card);

 private:
  ir::Stock adapt(ir::Stock stock) const;
  ir::Deck adapt(ir::Deck deck) const;
  void remove_art(ir::Card& card) const;

  const Look& look_;
  ir::DeckRef deck_;
  ir::DeckRef adapted_deck_;
};

}  // namespace cardlathe::render
