#include "tooling/stats/tally.h"

#include <set>

#include "base/number.h"
#include "base/strings.h"

namespace cardlathe::stats {
namespace {

constexpr std::string_view kLoopPrefix = "@loop.";

double number_in(std::string_view text) { return parse_number(text).value_or(HUGE_VAL); }

// `counts` is in order, and holds `cards` values in all.
Numbers summarise(const std::vector<Count>& counts, std::size_t cards) {
  Numbers numbers{.min = number_in(counts.front().first), .max = number_in(counts.back().first)};
  std::size_t before = 0;
  for (const auto& [text, count] : counts) {
    const double value = number_in(text);
    numbers.sum += value * static_cast<double>(count);
    for (const std::size_t middle : {(cards - 1) / 2, cards / 2}) {
      if (before <= middle && middle < before + count) numbers.median += value / 2;
    }
    before += count;
  }
  numbers.mean = numbers.sum / static_cast<double>(cards);
  return numbers;
}

ColumnFigures figures_of(ColumnFigures column, bool number) {
  const auto is_number = [](const Count& count) { return parse_number(count.first).has_value(); };
  if (number && !column.counts.empty() && std::ranges::all_of(column.counts, is_number)) {
    std::ranges::sort(column.counts, {}, [](const Count& count) { return number_in(count.first); });
    column.numbers = summarise(column.counts, column.cards);
  } else {
    std::ranges::stable_sort(column.counts, std::greater(), &Count::second);
  }
  return column;
}

}  // namespace

void Tally::add(const ir::DeckRef& deck) {
  Deck& added = decks_.emplace_back(Deck{deck->name});
  for (std::size_t field = 0; field < deck->columns.size(); ++field) {
    Column column{deck->columns[field].name, field, deck->columns[field].number};
    if (column.name.starts_with(kLoopPrefix)) {
      const std::string variable = column.name.substr(kLoopPrefix.size());
      if (std::ranges::count(deck->columns, variable, &ir::Column::name) == 0) column.name = variable;
    } else if (column.name.starts_with('@')) {
      continue;
    }
    if (std::ranges::count(column_names_, column.name) == 0) column_names_.push_back(column.name);
    if (column.name == by_) {
      added.by = column;
    } else {
      added.columns.push_back(column);
    }
  }
}

std::vector<std::string_view> Tally::values_in(const ir::Card& card, const Column& column) const {
  const std::string_view field = trim(card.fields[column.field]);
  return field.empty() ? std::vector{field} : split(field, separator_);
}

void Tally::add(const ir::Card& card) {
  Deck& deck = decks_.back();
  if (!by_.empty() && !deck.by) return;
  const std::vector<std::string_view> values =
      deck.by ? values_in(card, *deck.by) : std::vector<std::string_view>(1);
  for (const std::string_view value : std::set(values.begin(), values.end())) {
    Group& group = deck.groups[std::string(value)];
    ++group.cards;
    group.columns.resize(deck.columns.size());
    for (std::size_t i = 0; i < deck.columns.size(); ++i) {
      for (const std::string_view part : values_in(card, deck.columns[i]))
        ++group.columns[i][std::string(part)];
    }
  }
}

std::vector<DeckFigures> Tally::figures() const {
  std::vector<DeckFigures> all;
  for (const Deck& deck : decks_) {
    if (!by_.empty() && !deck.by) continue;
    std::vector<GroupFigures>& groups = all.emplace_back(DeckFigures{deck.name}).groups;
    for (const auto& [value, group] : deck.groups) {
      GroupFigures& figures = groups.emplace_back(GroupFigures{value, group.cards});
      for (std::size_t i = 0; i < deck.columns.size(); ++i) {
        std::vector<Count> counts(group.columns[i].begin(), group.columns[i].end());
        const std::size_t blank = counts.front().first.empty() ? counts.front().second : 0;
        if (blank > 0) counts.erase(counts.begin());
        figures.columns.push_back(figures_of(
            {deck.columns[i].name, group.cards - blank, blank, std::move(counts)}, deck.columns[i].number));
      }
    }
    if (deck.by && deck.by->number)
      std::ranges::stable_sort(groups, {}, [](const GroupFigures& group) { return number_in(group.value); });
    if (groups.empty() && !deck.by) groups.emplace_back();
  }
  return all;
}

}  // namespace cardlathe::stats
