#include "frontend/simulator/picture/faces.h"

#include "base/fold.h"
#include "base/strings.h"

namespace cardlathe::simulator {

Faces::Faces(const Table& table) {
  for (const Card& card : table.cards) by_title_[fold(card.title())];
}

const ir::Card* Faces::find(const Card& card) const {
  const std::optional<ir::Card>& found = by_title_.at(fold(card.title()));
  return found ? &*found : nullptr;
}

const ir::Card* Faces::sample() const {
  for (const auto& [title, card] : by_title_) {
    if (card) return &*card;
  }
  return nullptr;
}

void Faces::card(ir::Card card) {
  if (!card.front) return;
  std::vector<std::string_view> titles{card.name};
  for (std::size_t i = 0; i < std::min(card.fields.size(), card.deck->columns.size()); ++i) {
    const std::string column = ascii_lower(card.deck->columns[i].name);
    if (column == "title" || column == "name") titles.push_back(card.fields[i]);
  }
  for (const std::string_view title : titles) {
    const auto found = by_title_.find(fold(trim(title)));
    if (found != by_title_.end() && !found->second) found->second = card;
  }
}

}  // namespace cardlathe::simulator
