// Changes numbers in a source for `--edit`, and takes the changes back. It writes a file only while that
// still holds the text that the change was worked out from, so a newer save is never lost.
#pragma once

#include "drawing/layout/layout.h"
#include "ir/source_notes.h"

namespace cardlathe::preview {

// To be added to a property, in the node's units.
struct Change {
  std::string property;
  double by = 0;
};

class SourceEditor {
 public:
  // All of the changes are made, or none. A failure says why, for the page.
  Status apply(const layout::NodeBox& box, const ir::NodeNote& note, const std::vector<Change>& changes);
  Status undo();
  bool can_undo() const { return !history_.empty(); }

 private:
  struct Edit {
    Path file;
    std::string before;
    std::string after;
  };

  std::vector<Edit> history_;
};

}  // namespace cardlathe::preview
