// Hints for words that are missing from a long list. Each costs a pass over the list, so only the first few
// words get one.
#pragma once

#include <map>

#include "base/suggest.h"

namespace cardlathe::inline base {

class Suggestions {
 public:
  // `list` is called for the candidates. A word gets the same hint each time within one `scope`.
  template <class List>
  std::string hint(std::string_view word, List&& list, std::string_view scope = {}) {
    const std::pair<std::string, std::string> key(scope, word);
    if (const auto known = hints_.find(key); known != hints_.end()) return known->second;
    if (hints_.size() == kMostWords) return {};
    return hints_[key] = did_you_mean(word, list());
  }

 private:
  static constexpr std::size_t kMostWords = 50;

  std::map<std::pair<std::string, std::string>, std::string> hints_;
};

}  // namespace cardlathe::inline base
