// Tells which of the cards that stream by are among those that the plan selects.
#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "base/reporter.h"
#include "render/card_job.h"

namespace cardlathe::render {

// Whether the card is among the selection's decks and rows.
bool is_named(const ir::Card& card, const Selection& selection);

class Selector {
 public:
  // It fails if the render that `changed_since` names cannot be read.
  static Result<Selector, Diagnostic> open(const Selection& selection, Files& files);

  // Asked once about each card, in order.
  bool takes(const CardJob& job);
  // Once all cards are seen: reports a deck that does not exist, or that no card was taken. An empty shard is
  // no mistake.
  void report_misses(const std::vector<std::string>& decks, Reporter& reporter) const;

 private:
  explicit Selector(const Selection& selection) : selection_(selection) {}

  bool has_changed(const CardJob& job);
  bool is_in_shard(const ir::Card& card);

  const Selection& selection_;
  std::optional<std::unordered_map<std::string, int>> earlier_;  // The copies left of each content key.
  std::string last_stem_;
  std::size_t named_ = 0;
  std::size_t dealt_ = 0;
};

}  // namespace cardlathe::render
