// Counts the values in each column of each deck, over physical cards.
#pragma once

#include <map>
#include <optional>

#include "ir/deck.h"

namespace cardlathe::stats {

// A value, and how often it occurs.
using Count = std::pair<std::string, std::size_t>;

struct Numbers {
  double sum = 0;
  double mean = 0;
  double median = 0;
  double min = 0;
  double max = 0;
};

struct ColumnFigures {
  std::string name;
  std::size_t cards = 0;  // That have a value.
  std::size_t blank = 0;
  std::vector<Count> counts;       // Numbers rising; other values by falling count, then alphabetically.
  std::optional<Numbers> numbers;  // Absent for text, and where every cell is blank.
};

// A deck, or those of its cards that share one value.
struct GroupFigures {
  std::string value;
  std::size_t cards = 0;
  std::vector<ColumnFigures> columns;
};

struct DeckFigures {
  std::string name;
  std::vector<GroupFigures> groups;
};

class Tally {
 public:
  // With `by`, cards are grouped by that column, and decks that lack it are left out. A field that holds
  // `separator` counts once for each part.
  Tally(std::string by, std::string separator) : by_(std::move(by)), separator_(std::move(separator)) {}

  void add(const ir::DeckRef& deck);
  // Of the last deck.
  void add(const ir::Card& card);

  std::vector<DeckFigures> figures() const;
  // Those that `by` could name.
  const std::vector<std::string>& column_names() const { return column_names_; }

 private:
  struct Column {
    std::string name;
    std::size_t field = 0;
    bool number = false;
  };
  using Counts = std::map<std::string, std::size_t, std::less<>>;  // Blank cells are under the empty text.
  struct Group {
    std::size_t cards = 0;
    std::vector<Counts> columns;
  };
  struct Deck {
    std::string name;
    std::vector<Column> columns;
    std::optional<Column> by;
    std::map<std::string, Group, std::less<>> groups;
  };

  std::vector<std::string_view> values_in(const ir::Card& card, const Column& column) const;

  std::string by_;
  std::string separator_;
  std::vector<Deck> decks_;
  std::vector<std::string> column_names_;
};

}  // namespace cardlathe::stats
