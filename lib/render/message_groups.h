// Tells the same fault on many cards once, with their number and rows. Only text is gathered: JSON and
// annotations keep a record for each card.
#pragma once

#include <map>
#include <set>
#include <unordered_map>

#include "base/reporter.h"
#include "render/card_job.h"

namespace cardlathe::render {

class MessageGroups {
 public:
  explicit MessageGroups(Reporter& reporter) : reporter_(reporter) {}

  // `job` is the card that the diagnostic is about, if the renderer found it. A fatal one is reported at
  // once.
  void add(const Diagnostic& diagnostic, const CardJob* job);
  // Reports what has been gathered, in the order of the first of each.
  void flush();

 private:
  struct Group {
    Diagnostic first;
    std::size_t cards = 0;
    std::map<std::string, std::set<int>> rows;  // By deck.
  };

  Reporter& reporter_;
  std::vector<Group> groups_;
  std::unordered_map<Hash, std::size_t> by_cause_;
};

}  // namespace cardlathe::render
