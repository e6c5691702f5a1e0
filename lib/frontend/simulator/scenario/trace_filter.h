// Picks the records of a trace that a person asked for.
#pragma once

#include "frontend/simulator/scenario/scenario.h"

namespace cardlathe::simulator {

class TraceFilter {
 public:
  // Each word is a type of record, a player, a helper or a card's id. With none, every record is kept.
  static Result<TraceFilter, Diagnostic> of(const std::vector<std::string>& words, const Cast& cast);

  // It must see every record, in order. Steps and the final table are always kept.
  bool keeps(const Record& record);

 private:
  bool concerns_a_name(const Json& value) const;

  std::set<RecordType> types_;
  std::set<std::string> names_;
  std::string script_;  // Whose effect is landing. A log line or a prompt does not name it.
};

}  // namespace cardlathe::simulator
