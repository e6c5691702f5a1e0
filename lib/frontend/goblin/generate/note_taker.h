// Notes how each shape was written, for the preview to show and to change.
#pragma once

#include "frontend/goblin/program.h"
#include "ir/source_notes.h"

namespace cardlathe::goblin {

class NoteTaker {
 public:
  NoteTaker(ir::SourceNotes& notes, const ir::Stock& stock) : notes_(notes), stock_(stock) {}

  // The origin for a node that `step` made from these cells. The node's note is found by it.
  ir::Origin note(const Step& step, std::vector<ir::CellRead> cells);

 private:
  std::vector<ir::WrittenProperty> properties_of(const Step& step);
  Result<ir::WrittenNumber> number_of(const Assignment& assignment);

  ir::SourceNotes& notes_;
  const ir::Stock& stock_;
  std::unordered_map<const Step*, std::map<ir::Origin, ir::NodeNote>::iterator> last_notes_;
  std::unordered_map<const Script*, std::shared_ptr<const ir::SourceText>> texts_;
};

}  // namespace cardlathe::goblin
