// The manifest: one CSV record for each physical card.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "ir/deck.h"

namespace cardlathe::render {

class Manifest {
 public:
  // `extra_columns` follow the project's. With `raw`, text that a spreadsheet would run is not guarded.
  Manifest(const ir::Project& project, std::vector<std::string> extra_columns, bool raw);

  // Each ends in CRLF.
  std::string header() const;
  std::string record(const ir::Card& card, std::span<const std::string> extra_fields = {});

 private:
  std::vector<std::string> columns_;
  std::vector<std::string> extra_columns_;
  bool raw_;
  ir::DeckRef deck_;
  std::vector<std::size_t> field_of_column_;  // For `deck_`; past its last field where it lacks the column.
};

}  // namespace cardlathe::render
