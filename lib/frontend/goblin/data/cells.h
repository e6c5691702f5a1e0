// Reads the text of a cell as a value of its column's type.
#pragma once

#include "frontend/goblin/check/types.h"
#include "frontend/sheet/sheet.h"

namespace cardlathe::goblin {

struct CellFault {
  const Code* code = nullptr;
  std::string message;
  std::string hint;
};

// The Value points into `text`. `file`, if there is one, knows its decimal mark.
Result<Value, CellFault> parse_cell(std::string_view text, Type type, const sheet::Sheet* file = nullptr);

// Of a collection that has parsed: a Set's in the enum's order, a List's as written.
std::vector<int> members_of(const Value& collection, Type type);

}  // namespace cardlathe::goblin
