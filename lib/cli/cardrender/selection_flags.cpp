#include "cli/cardrender/selection_flags.h"

#include <charconv>
#include <limits>

#include "base/strings.h"

namespace cardlathe::cli {
namespace {

// 0 if it is none.
int parse_row(std::string_view text) {
  text = trim(text);
  int row = 0;
  return std::from_chars(text.data(), text.data() + text.size(), row).ptr == text.data() + text.size() ? row
                                                                                                       : 0;
}

}  // namespace

Result<render::Selection, Diagnostic> read_selection_flags(const RenderFlags& flags) {
  render::Selection selection{.decks = flags.decks, .changed_since = flags.changed_since};
  if (!flags.shard.empty()) {
    const std::vector<std::string_view> parts = split(flags.shard, "/");
    selection.shard = {parse_row(parts.front()), parse_row(parts.back())};
    if (parts.size() != 2 || selection.shard->index < 1 || selection.shard->index > selection.shard->count) {
      return fatal(code::kUsage,
                   fmt::format("--shard: `{}` is not one of a number of shares", abbreviate(flags.shard)),
                   "shares count from 1, as in `--shard 1/4`");
    }
  }
  if (!flags.row_ranges) return selection;
  for (const std::string_view range : split(*flags.row_ranges, ",")) {
    const std::vector<std::string_view> ends = split(range, "-");
    const int first = parse_row(ends.front());
    const int last = trim(ends.back()).empty() ? std::numeric_limits<int>::max() : parse_row(ends.back());
    if (ends.size() > 2 || first < 1 || last < first) {
      return fatal(code::kUsage,
                   fmt::format("--rows: `{}` is not a row or a rising range of rows", abbreviate(range)),
                   "rows count from 1, as in `--rows 1-9,12`");
    }
    selection.rows.emplace_back(first, last);
  }
  return selection;
}

}  // namespace cardlathe::cli
