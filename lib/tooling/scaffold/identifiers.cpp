#include "tooling/scaffold/identifiers.h"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>

#include "base/fold.h"
#include "frontend/goblin/functions.h"
#include "frontend/goblin/properties.h"
#include "frontend/goblin/syntax/lexer.h"

namespace cardlathe::scaffold {
namespace {

constexpr std::size_t kMaxNameLength = 32;
constexpr std::string_view kStarterValues[] = {"accent",           "halo",         "caption", "figure",
                                               "awaited_pictures", "draw_pictures"};
constexpr std::string_view kStarterTypes[] = {"Own",   "Cards", "Deck",    "Face",   "Reverse", "Emblem",
                                              "Badge", "Label", "Style",   "Detail", "Number",  "Bool",
                                              "Color", "Paint", "Font",    "Set",    "List",    "If",
                                              "Else",  "Mask",  "ForEach", "Icons",  "Import"};

bool is_reserved_value(std::string_view name) {
  return !can_be_declared(name) || goblin::is_one_of(name, kStarterValues) ||
         std::ranges::count(goblin::built_in_refs(), name, &goblin::BuiltInRef::name) > 0;
}

// The letter under its accents.
char32_t base_letter(char32_t c) {
  UErrorCode status = U_ZERO_ERROR;
  icu::UnicodeString parts;
  const bool composed =
      icu::Normalizer2::getNFDInstance(status)->getDecomposition(static_cast<UChar32>(c), parts);
  return composed ? parts.char32At(0) : c;
}

}  // namespace

std::string snake_case(std::string_view header) {
  const std::string folded = fold(first_code_points(header, 2 * kMaxNameLength));
  std::string name;
  bool apart = false;
  for (std::size_t offset = 0; offset < folded.size() && name.size() < kMaxNameLength;) {
    const char32_t c = base_letter(next_code_point(folded, offset));
    if (c >= 0x80 || !u_isalnum(static_cast<UChar32>(c))) {
      apart = !name.empty();
      continue;
    }
    if (std::exchange(apart, false)) name += '_';
    name += static_cast<char>(c);
  }
  return name;
}

bool can_be_declared(std::string_view name) {
  constexpr std::string_view kValues[] = {"true", "false"};
  return goblin::is_name(name) && !goblin::is_one_of(name, goblin::kKeywords) &&
         !goblin::is_one_of(name, goblin::kBlockWords) && !goblin::is_one_of(name, kValues);
}

std::string string_literal(std::string_view text) {
  std::string escaped = replace_all(replace_all(text, "\\", "\\\\"), "\"", "\\\"");
  return '"' + replace_all(replace_all(escaped, "[", "[["), "\n", "\\n") + '"';
}

Identifiers::Identifiers() {
  for (const std::string_view name : kStarterTypes) types_.reserve(name);
  for (const std::string_view name : goblin::kBlockWords) types_.reserve(name);
  for (const goblin::Shape& shape : goblin::shapes()) types_.reserve(shape.name);
}

std::string Identifiers::column(std::string_view header, std::size_t position) {
  std::string name = snake_case(header);
  if (name.empty()) name = std::to_string(position + 1);

  return columns_.take(is_reserved_value(name) ? "column_" + name : name, "_");
}

std::string Identifiers::enumeration(std::string_view column) {
  std::string name;
  for (const std::string_view word : split(column, "_"))
    name += to_upper(word.substr(0, 1)).append(word.substr(1));
  return types_.take(name, "");
}

}  // namespace cardlathe::scaffold
