// Fills the IR's structs from JSON by the keys of ir/schema.h.
#pragma once

#include <map>
#include <span>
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

// A failure names the key at fault. `unread` gains a warning for each key that is neither the schema's nor
// one of `own_keys`, which the caller reads from the record itself.
template <class Record>
Result<Record> decode(const Json& json, const Definitions& definitions,
                      std::initializer_list<std::string_view> own_keys, std::vector<Diagnostic>& unread);
// The same warnings, for an object of which the keys `known` are read.
void note_unread_keys(const Json& object, std::span<const std::string_view> known,
                      std::vector<Diagnostic>& unread);

}  // namespace cardlathe::ir
