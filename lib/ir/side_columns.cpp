#include "ir/side_columns.h"

#include "base/strings.h"

namespace cardlathe::ir {

std::string_view field_of(const Card& card, std::string_view column) {
  for (std::size_t i = 0; i < std::min(card.fields.size(), card.deck->columns.size()); ++i) {
    const std::string& name = card.deck->columns[i].name;
    if (name.size() == column.size() && ascii_lower(name) == column) return card.fields[i];
  }
  return {};
}

SideFacts side_facts(const Card& card, std::string_view prefix) {
  SideFacts facts;
  for (const SideColumn& column : kSideColumns)
    facts.*column.fact = field_of(card, std::string(prefix).append(column.name));
  return facts;
}

bool is_double_faced(const Card& card) { return card.own_back && !field_of(card, "@back_name").empty(); }

}  // namespace cardlathe::ir
