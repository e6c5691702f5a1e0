// A deck list in the form that untap.in reads: `//deck-1` starts a zone, and `4 Title (set)` adds cards to
// it.
#pragma once

#include "base/diagnostic.h"
#include "frontend/simulator/catalog.h"

namespace cardlathe::simulator {

struct DeckEntry {
  std::size_t zone = 0;
  std::size_t count = 0;
  Catalog::Match card;
};

// Nothing once an error has been reported.
std::optional<std::vector<DeckEntry>> read_deck_list(const Source& source, const Catalog& catalog,
                                                     Diagnostics& diagnostics);

}  // namespace cardlathe::simulator
