// Finds cards by name in a file of records.
#pragma once

#include <unordered_map>

#include "base/suggestions.h"
#include "frontend/designer/input/input.h"

namespace cardlathe::designer {

struct CardQuery {
  std::string name;
  std::string set;
  std::string number;
  bool token = false;  // A token of that name comes before a card.
};

class CardIndex {
 public:
  // `records` must outlive it. Among equal matches, those in `language` win. Hints are taken from `names`, or
  // else from the records.
  CardIndex(const Input& records, std::string language, std::vector<std::string> names = {});

  bool has(std::string_view name) const;
  // The name that `name` may be a misspelling of, as a hint; else empty.
  std::string hint(std::string_view name) const;
  // Whether a card's name is only a slip of the hand away.
  bool has_nearly(std::string_view name) const;

  std::optional<Entry> find(const CardQuery& query) const;
  // The card that `query` names; a miss is an error entry that suggests the nearest name. Another printing
  // than the one named comes with a warning.
  Entry require(const CardQuery& query, std::string_view field) const;
  // Fails with the first record that could not be read at all.
  const Checked& readable() const { return readable_; }

 private:
  enum class Match { full_name, face_name, printed_name };
  enum class Standing { card, oversized, token, art_card };
  struct Record {
    std::size_t index;
    std::string set;
    std::string number;
    std::string language;
    Standing standing;
  };
  struct Candidate {
    std::size_t record;
    Match match;
  };

  void add(std::size_t index, const Design& design);
  static Standing standing_of(const Design& design);

  const Input& input_;
  std::string language_;
  std::vector<Record> records_;
  std::unordered_map<std::string, std::vector<Candidate>> by_name_;
  std::vector<std::string> names_;
  Checked readable_ = Done{};
  mutable Suggestions suggestions_;
};

// Equal for the ways that one collector number is written.
std::string comparable_number(std::string_view number);

// Makes `result` the back of the meld card `part`.
void attach_meld_result(Design& part, Design result);

}  // namespace cardlathe::designer
