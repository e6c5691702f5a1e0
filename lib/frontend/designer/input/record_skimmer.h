// Finds the end of a Scryfall record and its few identifying keys, many times faster than parsing it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace cardlathe::designer {

// What tells one record from another. Values are as written: a string has its quotes and escapes. They last
// until the next record.
struct SkimmedRecord {
  std::string_view text;
  int line = 1;
  int column = 1;  // In bytes.
  std::string_view name, layout, type_line, oversized, lang, set, number;
  std::vector<std::string_view> face_names;
  std::vector<std::string_view> printed_names;  // Of the card, or of each face.
};

// The text of a skimmed string or number.
std::string skimmed_text(std::string_view value);

enum class Skim { whole, cut_short, broken, opens_list };

// `at` is on the opening brace. It moves past the object, or past the bracket of a list named `data`.
Skim skim_record(const char*& at, const char* end, SkimmedRecord& record);

}  // namespace cardlathe::designer
