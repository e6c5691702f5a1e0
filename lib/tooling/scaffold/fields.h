// What the columns of an unknown sheet hold, and where each belongs on a card.
#pragma once

#include "base/words.h"
#include "frontend/sheet/sheet.h"

namespace cardlathe::scaffold {

enum class Role {
  none,
  title,
  cost,
  picture,
  kind,
  color,
  rules,
  flavor,
  stat,
  detail,
  footer,
  count,
  translation
};
constexpr auto words_of(Role) {
  return words("not drawn", "the title", "the badge beside the title", "the picture", "the type line",
               "the frame's colour", "the text box", "in italics under the text", "a number at the foot",
               "a detail under the text", "the footer", "how many copies", "a translation, for --lang");
}

constexpr std::size_t kMaxCases = 12;
constexpr std::size_t kMaxDetails = 28;
constexpr std::size_t kMaxStats = 4;

struct Field {
  enum class Type { text, number, boolean, color, enumeration };

  std::size_t column = 0;
  std::string header;  // No other field has it.
  std::string name;    // In Goblin.
  Type type = Type::text;
  std::string type_name;
  Role role = Role::none;

  std::vector<std::string_view> cells;   // Those that are not blank, trimmed.
  std::vector<std::string_view> values;  // The distinct cells in order of appearance, unless they are many.
  bool has_header = true;                // Else it goes by its letter.
  bool has_blanks = false;
  bool has_runs = false;    // A workbook has bold or italic words in it.
  std::size_t longest = 0;  // In code points.
};

// The fields point into the sheet's text.
std::vector<Field> infer_fields(const sheet::Sheet& sheet);

std::vector<const Field*> with_role(const std::vector<Field>& fields, Role role);

}  // namespace cardlathe::scaffold
