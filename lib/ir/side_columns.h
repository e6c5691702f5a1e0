// The columns in which a deck may say what each side of a card is, for virtual tables: `@front_rules`,
// `@back_name` and so on. A card whose back has a name is double-faced.
#pragma once

#include "ir/deck.h"

namespace cardlathe::ir {

struct SideFacts {
  std::string name, cost, type, rules, pt, loyalty, defense, colors;

  bool operator==(const SideFacts&) const = default;
};

struct SideColumn {
  std::string_view name;
  std::string SideFacts::* fact;
};

constexpr std::string_view kFrontPrefix = "@front_";
constexpr std::string_view kBackPrefix = "@back_";
constexpr SideColumn kSideColumns[] = {{"name", &SideFacts::name},       {"cost", &SideFacts::cost},
                                       {"type", &SideFacts::type},       {"rules", &SideFacts::rules},
                                       {"pt", &SideFacts::pt},           {"loyalty", &SideFacts::loyalty},
                                       {"defense", &SideFacts::defense}, {"colors", &SideFacts::colors}};

// In any letter case; empty if the deck has no such column.
std::string_view field_of(const Card& card, std::string_view column);
SideFacts side_facts(const Card& card, std::string_view prefix);
bool is_double_faced(const Card& card);

}  // namespace cardlathe::ir
