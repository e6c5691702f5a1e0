// Fills the IR's structs from JSON by the keys of ir/schema.h.
#pragma once

#include <map>
#include <string>

#include "base/json.h"
#include "ir/deck.h"

namespace cardlathe::ir {

// What earlier records defined.
struct Definitions {
  std::map<std::string, ResourceRef, std::less<>> resources;
  std::map<std::string, FontRef, std::less<>> fonts;
  std::map<double, Origin> places;
};

// A failure names the key at fault. Unknown keys are ignored.
template <class Record>
Result<Record> decode(const Json& json, const Definitions& definitions);

}  // namespace cardlathe::ir
