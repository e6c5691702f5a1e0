// The stems of cards: their file names without `-front.png` or `-back.png`.
#pragma once

#include "frontend/goblin/generate/evaluator.h"

namespace cardlathe::goblin {

// `Deck-007-Rock-c2`.
std::string numbered_stem(const Deck& deck, const Position& position, std::size_t rows, bool copies_differ);
// A `name:` made safe for every file system; empty if the name is blank.
std::string named_stem(std::string_view name);

// Keeps two different faces from one file name. Letter case does not count, as on macOS and Windows.
class StemRegistry {
 public:
  struct Owner {
    const Deck* deck = nullptr;
    std::size_t row = 0;
  };

  // In the first pass, so that only faces whose stem is wanted twice need hashing.
  void announce(std::string_view stem);
  // Whether a `name:` asks for this numbered stem too.
  bool is_named(std::string_view numbered) const;
  // Who has this stem already, for other faces.
  std::optional<Owner> claim(const ir::Card& card, Owner owner);

 private:
  struct Entry {
    int wanted = 0;
    Owner owner;
    Hash faces;
  };

  std::unordered_map<Hash, Entry> entries_;
};

// Of both faces.
Hash hash_faces(const ir::Face& front, const ir::Face& back, const ir::Stock& stock);

}  // namespace cardlathe::goblin
