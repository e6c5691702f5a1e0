// What scripts can find out about the table. Nothing here changes it, and a read that finds nothing is null.
#pragma once

#include <span>

#include "frontend/simulator/table.h"

namespace cardlathe::simulator {

// The table as one seat sees it.
struct Reader {
  Table& table;
  Seat& seat;

  bool sees(const Card& card) const;
  Value member(const Value& value, untap::Member member) const;
  // For a member that may be an object's.
  Value member(const Value& value, std::optional<untap::Member> known, std::string_view name) const;
  Value item(const Value& value, const Value& index) const;
  // A method's receiver is the first argument.
  Value call(untap::FunctionId function, std::span<const Value> arguments) const;

  // Stops soon after kMaxTextBytes.
  std::string text(const Value& value) const;
  // As it would stand inside a list: text is quoted.
  std::string nested_text(const Value& value) const;
  // Cards become their ids.
  Json json(const Value& value) const;
};

untap::Owner owner_of(const Value& value);
// The first `count` of a zone, or the last, outermost first.
std::vector<Card*> end_cards(const Zone& zone, double count, bool from_bottom = false);

}  // namespace cardlathe::simulator
