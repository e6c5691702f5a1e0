// What a card's IR says of it in words: the manifest's columns, and what virtual tables show and search.
#pragma once

#include "frontend/designer/card/effective.h"
#include "frontend/designer/card/kind.h"
#include "ir/deck.h"

namespace cardlathe::designer {

// The manifest's columns come first.
const std::vector<ir::Column>& deck_columns();
std::vector<std::string> manifest_columns();
// A field for each of deck_columns(). The first four, which count and name the card, are left empty.
std::vector<std::string> fields_of(const Effective& card, Kind kind, bool has_back_face);

}  // namespace cardlathe::designer
