// Makes the cards of one Card block: rows, then loop combinations, then copies.
#pragma once

#include <functional>

#include "frontend/goblin/generate/batches.h"
#include "frontend/goblin/generate/face_builder.h"
#include "frontend/goblin/generate/stems.h"
#include "frontend/goblin/options.h"

namespace cardlathe::goblin {

// What the decks of one run share.
struct Generation {
  const Options& options;
  const RowsBySheet& sheets;
  Resources& resources;
  DataReport& report;
  StemRegistry& stems;
  OtherCards& others;
  ir::Sink& sink;
};

class DeckGenerator {
 public:
  // Counts the cards, quietly.
  DeckGenerator(const Deck& deck, int earlier_cards, Generation generation);

  int size() const { return size_; }
  std::vector<ir::Column> columns() const;
  void announce_stems();
  // Gives how many of the cards are error cards.
  std::size_t emit();

 private:
  struct Faces {
    ir::Face front;
    ir::Face back;
    std::string name;
    std::string title;
    std::string description;
    bool front_varies = false;  // From copy to copy.
    bool back_varies = false;
    bool name_varies = false;  // Or its title or description.
  };

  // Each stops when `visit` gives false.
  void for_each_batch(const BatchVisitor& visit);
  void for_each_card(const std::function<bool(const Position&)>& visit);
  bool has_shared_back();

  std::optional<Faces> build(const Position& position);
  void emit_batch(Position position, Batch batch);
  void emit_card(const Position& position, Faces faces, bool copies_differ,
                 const std::vector<ir::CardError>& errors);
  ir::CardError report_clash(const Position& position, const std::string& stem, StemRegistry::Owner owner);
  std::string plain_field(const Position& position, std::size_t index);
  std::vector<std::string> fields(const Position& position);

  const Deck& deck_;
  Generation generation_;
  const SheetRows& rows_;
  Evaluator evaluator_;
  FaceBuilder faces_;
  int earlier_cards_;
  int size_ = 0;
  ir::DeckRef record_;
  ir::Face constant_back_;  // The default one, or one that reads nothing of its card.
  int constant_back_iterations_ = 0;
  std::size_t error_cards_ = 0;
};

// The columns that open every manifest.
std::vector<ir::Column> standard_columns();

}  // namespace cardlathe::goblin
