#include "frontend/goblin/generate/cell_log.h"

#include "base/strings.h"

namespace cardlathe::goblin {
namespace {

// As much as a person would read.
constexpr std::size_t kListedCells = 30;
constexpr std::size_t kListedCodePoints = 400;

}  // namespace

void CellLog::clear() {
  if (is_enabled()) lists_.assign(1, {});
}

void CellLog::add(std::string_view column, std::string_view text) {
  if (!is_enabled()) return;
  std::vector<ir::CellRead>& list = lists_[current_];
  ir::CellRead cell{std::string(column), std::string(first_code_points(text, kListedCodePoints))};
  if (list.size() < kListedCells && std::ranges::count(list, cell) == 0) list.push_back(std::move(cell));
}

int CellLog::start_list() {
  lists_.emplace_back();
  return std::exchange(current_, static_cast<int>(lists_.size()) - 1);
}

void CellLog::add_all(int list) {
  for (const ir::CellRead& cell : lists_[list]) add(cell.column, cell.text);
}

}  // namespace cardlathe::goblin
