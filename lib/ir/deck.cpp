#include "ir/deck.h"

#include "base/files.h"

namespace cardlathe::ir {

std::string source_label(const std::string& path) {
  return real_path(Path(path).parent_path()).filename() / Path(path).filename();
}

Hash identity_of(const Card& card) {
  Hasher cells;
  // The columns that start with `@` count cards, and so change with a filter.
  for (std::size_t i = 0; i < std::min(card.fields.size(), card.deck->columns.size()); ++i) {
    if (!card.deck->columns[i].name.starts_with('@')) cells.add(card.fields[i]);
  }
  return {hash_of(card.deck->name, card.stem).high, cells.finish().low};
}

Hash identity_of(const Deck& deck) { return hash_of(deck.name); }

}  // namespace cardlathe::ir
