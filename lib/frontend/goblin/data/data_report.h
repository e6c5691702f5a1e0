// Passes diagnostics about data to the sink, each once, however many cards meet it.
#pragma once

#include <unordered_set>
#include <utility>

#include "ir/deck.h"

namespace cardlathe::goblin {

class DataReport {
 public:
  explicit DataReport(ir::Sink& sink) : sink_(sink) {}

  void add(const Diagnostic& diagnostic) {
    const Place& place = diagnostic.place;
    if (muted ||
        !seen_.insert(hash_of(diagnostic.code, diagnostic.message, place.file, place.line, place.column))
             .second)
      return;
    sink_.diagnostic(diagnostic);
  }

  bool muted = false;  // During a first pass.

 private:
  ir::Sink& sink_;
  std::unordered_set<Hash> seen_;
};

// Silences diagnostics for a first pass.
class Quiet {
 public:
  explicit Quiet(DataReport& report) : report_(report), was_muted_(std::exchange(report.muted, true)) {}
  ~Quiet() { report_.muted = was_muted_; }
  Quiet(const Quiet&) = delete;
  Quiet& operator=(const Quiet&) = delete;

 private:
  DataReport& report_;
  bool was_muted_;
};

}  // namespace cardlathe::goblin
