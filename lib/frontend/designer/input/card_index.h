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
};

class CardIndex {
 public:
  // `records` must outlive it. Among equal matches, those in `language` win.
  CardIndex(const Input& records, std::string language);

  std::optional<Entry> find(const CardQuery& query) const;
  // The card that `query` names; a miss is an error entry that suggests the nearest name.
  Entry require(const CardQuery& query, std::string_view field) const;
  // Of the records that could not be read.
  const std::vector<Diagnostic>& problems() const { return problems_; }

 private:
  enum class Match { full_name, face_name, printed_name };
  struct Record {
    std::size_t index;
    std::string name;
    std::string set;
    std::string number;
    std::string language;
    bool art_series;
  };
  struct Candidate {
    std::size_t record;
    Match match;
  };

  void add(std::size_t index, const Design& design);
  std::vector<std::string_view> names() const;

  const Input& input_;
  std::string language_;
  std::vector<Record> records_;
  std::unordered_map<std::string, std::vector<Candidate>> by_name_;
  std::vector<Diagnostic> problems_;
  mutable Suggestions suggestions_;
};

// Makes `result` the back of the meld card `part`.
void attach_meld_result(Design& part, Design result);

}  // namespace cardlathe::designer
