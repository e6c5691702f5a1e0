#include "frontend/sheet/workbook/merges.h"

#include <map>
#include <span>

namespace cardlathe::sheet {
namespace {

struct Merge {
  Range range;
  std::optional<Field> value;
};

// The ranges that reach one row, by their last column.
class OpenMerges {
 public:
  explicit OpenMerges(std::span<const Range> sorted) : waiting_(sorted) {}

  void move_to(std::uint32_t row) {
    for (; !waiting_.empty() && waiting_[0].first.row <= row; waiting_ = waiting_.subspan(1)) {
      // Ranges do not overlap, so a new one ends those above.
      open_.erase(open_.lower_bound(waiting_[0].first.column), open_.upper_bound(waiting_[0].last.column));
      open_.emplace(waiting_[0].last.column, Merge{waiting_[0]});
    }
    std::erase_if(open_, [&](const auto& merge) { return merge.second.range.last.row < row; });
  }

  std::size_t size() const { return open_.size(); }

  // Notes the value of a range that starts with this cell.
  bool shows(const PlacedField& cell) {
    const Address at = cell.address();
    const auto found = open_.lower_bound(at.column);
    if (found == open_.end() || at.column < found->second.range.first.column) return true;
    if (at != found->second.range.first) return false;
    found->second.value = cell.field;
    found->second.value->from_above = true;
    return true;
  }

  void fill(std::uint32_t row, std::vector<PlacedField>& cells) const {
    for (const auto& [column, merge] : open_) {
      if (merge.value && merge.range.first.row < row) cells.push_back({row, *merge.value});
    }
  }

 private:
  std::span<const Range> waiting_;
  std::map<std::uint32_t, Merge> open_;
};

}  // namespace

Checked apply_merges(TabCells& tab) {
  if (tab.merged.empty()) return Done();
  std::ranges::sort(tab.merged, {}, &Range::first);
  OpenMerges merges(tab.merged);
  std::vector<PlacedField> cells;
  std::size_t visited = 0;
  for (auto cell = tab.cells.begin(); cell != tab.cells.end();) {
    const std::uint32_t row = cell->row;
    merges.move_to(row);
    visited += merges.size();
    if (visited > kMaxCells) return too_many_cells();
    const std::ptrdiff_t begin = std::ssize(cells);
    for (; cell != tab.cells.end() && cell->row == row; ++cell) {
      if (merges.shows(*cell)) cells.push_back(*cell);
    }
    const std::ptrdiff_t own_end = std::ssize(cells);
    if (own_end > begin) merges.fill(row, cells);
    std::ranges::inplace_merge(cells.begin() + begin, cells.begin() + own_end, cells.end(), {},
                               &PlacedField::address);
  }
  tab.cells = std::move(cells);
  return Done();
}

}  // namespace cardlathe::sheet
