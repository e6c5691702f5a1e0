// Goblin expressions that show a sheet's fields.
#pragma once

#include "tooling/scaffold/fields.h"
#include "tooling/scaffold/text_amount.h"

namespace cardlathe::scaffold {

using Fields = std::vector<const Field*>;

// A Text expression.
struct Phrase {
  std::string expression;
  TextAmount amount;
  bool markup = false;  // Some cell has `**bold**` words or tags.
};

// A cell as Text. Braces that are no marker stay as they were typed, and a typed `\n` or `%n` ends a line.
// Under `markup`, so do the stars of a column that has no `**bold**` words.
Phrase shown(const Field& field, bool markup = false);
// A cell as the argument of a Template, which reads it under `markup` unless it is `empty`.
std::string argument(const Field& field);
// The cells that are not blank, with `separator` between them.
Phrase joined(const Fields& fields, std::string_view separator);
// Under `markup`: the rules, with headers before all but the first, then the flavour. Empty if there is
// neither.
Phrase prose(const Fields& rules, const Fields& flavors);
// A header as a short string.
std::string caption(const Field& field);
// A Color for each value of a category, or from a column of colours.
std::string accent(const std::vector<Field>& fields);

}  // namespace cardlathe::scaffold
