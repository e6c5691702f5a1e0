#include "driver/render/selection.h"

#include <charconv>
#include <limits>

#include "base/strings.h"
#include "base/suggest.h"

namespace cardlathe::driver {
namespace {

// 0 if it is none.
int parse_row(std::string_view text) {
  text = trim(text);
  int row = 0;
  return std::from_chars(text.data(), text.data() + text.size(), row).ptr == text.data() + text.size() ? row
                                                                                                       : 0;
}

}  // namespace

Result<Selection, Diagnostic> Selection::parse(const RenderOptions& options) {
  Selection selection;
  selection.decks_ = options.decks;
  if (!options.row_ranges) return selection;
  for (const std::string_view range : split(*options.row_ranges, ",")) {
    const std::vector<std::string_view> ends = split(range, "-");
    const int first = parse_row(ends.front());
    const int last = trim(ends.back()).empty() ? std::numeric_limits<int>::max() : parse_row(ends.back());
    if (ends.size() > 2 || first < 1 || last < first) {
      return fatal(code::kUsage,
                   fmt::format("--rows: `{}` is not a row or a rising range of rows", abbreviate(range)),
                   "rows count from 1, as in `--rows 1-9,12`");
    }
    selection.rows_.emplace_back(first, last);
  }
  return selection;
}

bool Selection::contains(const ir::Card& card) const {
  const auto holds_row = [&](const std::pair<int, int>& range) {
    return card.row >= range.first && card.row <= range.second;
  };
  return (decks_.empty() || std::ranges::count(decks_, card.deck->name) > 0) &&
         (rows_.empty() || std::ranges::any_of(rows_, holds_row));
}

std::optional<Diagnostic> Selection::unknown_deck() const {
  for (const std::string& name : decks_) {
    if (std::ranges::count(seen_decks_, name) > 0) continue;
    return fatal(
        code::kUsage,
        fmt::format("--deck: there is no deck `{}`; the decks are {}", name, join(seen_decks_, ", ")),
        did_you_mean(name, seen_decks_));
  }
  return std::nullopt;
}

}  // namespace cardlathe::driver
