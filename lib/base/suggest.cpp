#include "base/suggest.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <vector>

#include "base/strings.h"

namespace cardlathe::inline base {

std::size_t edit_distance(std::string_view a, std::string_view b, std::size_t limit) {
  constexpr std::size_t kLongestWord = 200;
  const auto [shorter, longer] = std::minmax({a.size(), b.size()});
  if (longer - shorter > limit || longer > kLongestWord) return limit + 1;
  const std::string x = ascii_lower(a);
  const std::string y = ascii_lower(b);
  std::vector<std::size_t> older(y.size() + 1);
  std::vector<std::size_t> previous(y.size() + 1);
  std::vector<std::size_t> row(y.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (std::size_t i = 1; i <= x.size(); ++i) {
    older.swap(previous);
    previous.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= y.size(); ++j) {
      row[j] = std::min({previous[j] + 1, row[j - 1] + 1, previous[j - 1] + (x[i - 1] == y[j - 1] ? 0 : 1)});
      const bool swapped = i > 1 && j > 1 && x[i - 1] == y[j - 2] && x[i - 2] == y[j - 1];
      if (swapped) row[j] = std::min(row[j], older[j - 2] + 1);
    }
  }
  return std::min(row.back(), limit + 1);
}

std::string choice_hint(std::string_view word, const std::vector<std::string_view>& choices) {
  constexpr std::size_t kShortestStem = 4;
  if (std::string hint = did_you_mean(word, choices); !hint.empty() || choices.empty()) return hint;
  for (const std::string_view choice : choices) {
    if (std::min(word.size(), choice.size()) >= kShortestStem &&
        (word.starts_with(choice) || choice.starts_with(word)))
      return did_you_mean(choice, std::array{choice});
  }
  return "use " + quoted_list(choices, "or");
}

}  // namespace cardlathe::inline base
