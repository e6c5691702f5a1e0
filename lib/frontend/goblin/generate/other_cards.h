// The cards of every deck, for the faces that draw or count them. `--where` and `--deck` do not narrow them,
// since a selection must not change a face.
#pragma once

#include "frontend/goblin/generate/batches.h"
#include "frontend/goblin/generate/face_builder.h"
#include "frontend/goblin/options.h"

namespace cardlathe::goblin {

class OtherCards {
 public:
  // One face of one card.
  struct Choice {
    int deck = 0;
    int number = 1;
    bool back = false;

    bool operator==(const Choice&) const = default;
  };

  OtherCards(const Program& program, const Options& options, const RowsBySheet& sheets, Resources& resources,
             DataReport& report)
      : program_(program), options_(options), sheets_(sheets), resources_(resources), report_(report) {}

  const Deck& deck(int index) const { return program_.decks[index]; }
  int size_of(int deck) { return listing(deck).size; }
  // The number of the first card that the row makes.
  std::optional<int> first_of_row(int deck, std::size_t row);
  // The card must exist. Null once `host` has a fault, which is reported at `site` unless it has its own.
  ir::Face draw(const Choice& choice, Evaluator& host, Site site);

 private:
  struct Listed {
    Position first;
    Batch batch;
  };
  struct Listing {
    std::vector<Listed> batches;
    int size = 0;
  };
  struct Drawer {
    Drawer(const Deck& deck, OtherCards& others);

    Evaluator evaluator;
    FaceBuilder faces;
  };

  const Listing& listing(int deck);
  bool may_enter(const Choice& choice, Evaluator& host, Site site) const;
  std::string describe(const Choice& choice) const;

  const Program& program_;
  const Options& options_;
  const RowsBySheet& sheets_;
  Resources& resources_;
  DataReport& report_;
  std::deque<Listing> listings_;
  std::array<int, 2>
      listed_cards_{};        // By Deck::made: an imported deck is numbered apart from this source's.
  std::vector<Choice> open_;  // Being drawn, outermost first.
  // By deck and depth, since a card may draw another of its own deck.
  std::map<std::pair<int, std::size_t>, Drawer> drawers_;
};

}  // namespace cardlathe::goblin
