// What a front end knows of its source beyond the IR, for a tool that shows the two side by side.
#pragma once

#include <map>
#include <set>

#include "base/files.h"
#include "ir/node.h"

namespace cardlathe::ir {

// A file as it was when it was compiled, without a byte order mark.
struct SourceText {
  Path file;
  std::string text;
};

// A plain number in a file, which a tool may change.
struct WrittenNumber {
  std::shared_ptr<const SourceText> source;
  Span digits;  // With the sign, without the unit.
  double value = 0;
  double scale = 1;  // The node's units to each that is written, which differ for `3mm`.
};

struct WrittenProperty {
  std::string name;
  std::string text;
  int line = 0;
  Result<WrittenNumber> number;  // The failure says why it cannot be changed.
};

struct CellRead {
  std::string column;
  std::string text;

  bool operator==(const CellRead&) const = default;
};

struct NodeNote {
  int last_line = 0;  // Of the lines that start at the node's origin.
  std::shared_ptr<const std::vector<WrittenProperty>> properties;
  std::vector<CellRead> cells;
};

// What `--set` may override.
struct Parameter {
  std::string name;
  std::string written;               // Its default.
  std::vector<std::string> choices;  // Empty if it takes any text.
};

struct SourceNotes {
  std::map<Origin, NodeNote> nodes;
  std::vector<Parameter> parameters;
  std::set<std::string> languages;  // Those that the sheets are translated into.
};

}  // namespace cardlathe::ir
