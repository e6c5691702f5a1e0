// A custom set for Cockatrice, in version 4 of its card database, and a deck of it.
#pragma once

#include <string>
#include <vector>

#include "ir/side_columns.h"

namespace cardlathe::tabletop {

// Each side of a double-faced card is one.
struct CockatriceCard {
  ir::SideFacts facts;  // Its name is unique in the set.
  std::string layout;
  std::string set;
  std::string number;
  std::string rarity;
  std::string other_side;  // By name.
  bool is_back = false;
  int copies = 0;
};

// Cockatrice finds a card's picture by this name, with any extension.
std::string cockatrice_picture_stem(std::string_view name);
// `title` names the set of the cards that have none.
std::string cockatrice_database(const std::string& title, const std::vector<CockatriceCard>& cards);
std::string cockatrice_deck(const std::string& title, const std::vector<CockatriceCard>& cards);

}  // namespace cardlathe::tabletop
