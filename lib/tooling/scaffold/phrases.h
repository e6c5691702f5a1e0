// Goblin expressions that show a sheet's fields.
#pragma once

#include "tooling/scaffold/fields.h"
#include "tooling/scaffold/text_amount.h"

namespace cardlathe::scaffold {

using Fields = std::vector<const Field*>;

// A Text expression, and the lets that it reads.
struct Phrase {
  std::string lets;
  std::string expression;
  TextAmount amount;
  bool markup = false;  // Some cell has `**bold**` words or tags.
};

// A cell as Text. Braces that are no marker stay as they were typed, and a typed `\n` or `%n` ends a line.
Phrase shown(const Field& field);
// The cells that are not blank, with `separator` between them. `captioned` puts headers before all but the
// first.
Phrase joined(const Fields& fields, std::string_view separator, bool captioned);
// A header as a short string.
std::string caption(const Field& field);
// A Color for each value of a category, or from a column of colours.
std::string accent(const std::vector<Field>& fields);

}  // namespace cardlathe::scaffold
