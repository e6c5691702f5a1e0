// Goblin names and strings for what a sheet's author wrote.
#pragma once

#include "tooling/scaffold/unique_names.h"

namespace cardlathe::scaffold {

// `Coût (Mana)` is `cout_mana`. Letters outside the Latin script are dropped.
std::string snake_case(std::string_view header);
bool can_be_declared(std::string_view name);
std::string string_literal(std::string_view text);

// Names that clash with neither each other, the language's nor the starter template's.
class Identifiers {
 public:
  Identifiers();

  std::string column(std::string_view header, std::size_t position);
  std::string enumeration(std::string_view column);

 private:
  UniqueNames columns_;
  UniqueNames types_;
};

}  // namespace cardlathe::scaffold
