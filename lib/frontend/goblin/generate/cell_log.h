// Which cells a shape's properties read, for the preview. A let is evaluated only once, so the cells that it
// read are kept, and count again for each shape that uses it.
#pragma once

#include "ir/source_notes.h"

namespace cardlathe::goblin {

class CellLog {
 public:
  // Until then, nothing else does anything.
  void enable() { lists_.resize(1); }
  bool is_enabled() const { return !lists_.empty(); }
  void clear();

  void add(std::string_view column, std::string_view text);
  // The cells added since the last call.
  std::vector<ir::CellRead> take() { return std::exchange(lists_[current_], {}); }

  // Around the evaluation of a let. Both take and give a number that stands for a list of cells.
  int begin_let() { return lists_.empty() ? 0 : start_list(); }
  int end_let(int outer) {
    const int own = std::exchange(current_, outer);
    add_again(own);
    return own;
  }
  void add_again(int list) {
    if (list != 0) add_all(list);
  }

 private:
  int start_list();
  void add_all(int list);

  std::vector<std::vector<ir::CellRead>> lists_;
  int current_ = 0;
};

}  // namespace cardlathe::goblin
