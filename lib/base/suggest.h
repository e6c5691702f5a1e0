// "Did you mean": the candidate that a misspelt word most likely stands for.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cardlathe::inline base {

// Edits between two words, ignoring ASCII case; swapped neighbours count once. At most `limit` + 1.
std::size_t edit_distance(std::string_view a, std::string_view b, std::size_t limit);

// The first of the nearest candidates, unless all are too far to be a slip.
template <class Range>
std::optional<std::string> closest(std::string_view word, Range&& candidates) {
  std::optional<std::string> best;
  std::size_t best_distance = (word.size() + 2) / 3 + 1;
  for (const auto& candidate : candidates) {
    const std::size_t distance = edit_distance(word, candidate, best_distance);
    if (distance >= best_distance || (distance >= word.size() && distance > 0)) continue;
    best = std::string(candidate);
    best_distance = distance;
  }
  return best;
}

// A hint for a diagnostic; empty if no candidate is near.
template <class Range>
std::string did_you_mean(std::string_view word, Range&& candidates) {
  const std::optional<std::string> best = closest(word, candidates);
  return best ? "did you mean `" + *best + "`?" : std::string();
}

// The nearest of `choices`, or one that `word` lengthens or shortens, or else a list of them.
std::string choice_hint(std::string_view word, const std::vector<std::string_view>& choices);

}  // namespace cardlathe::inline base
