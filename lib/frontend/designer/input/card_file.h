// The file that `--cards` names. As JSON it may hold every printing of every card, so it is read once, when
// all that will be looked up is known, and only the records that could be an answer are kept.
#pragma once

#include "frontend/designer/input/card_index.h"

namespace cardlathe::designer {

class CardFile {
 public:
  explicit CardFile(const InputOptions& options) : options_(options) {}

  // The index answers these queries, and those for what cards meld into. Null once it has reported an error.
  const CardIndex* search(const std::vector<CardQuery>& queries, Diagnostics& diagnostics);
  // Null until a search succeeds.
  const CardIndex* index() const { return index_ ? &*index_ : nullptr; }

 private:
  InputOptions options_;
  std::unique_ptr<Input> records_;
  std::optional<CardIndex> index_;
};

}  // namespace cardlathe::designer
