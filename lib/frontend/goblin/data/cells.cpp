#include "frontend/goblin/data/cells.h"

#include "base/number.h"
#include "base/strings.h"
#include "frontend/goblin/written_color.h"

namespace cardlathe::goblin {
namespace {

using Parsed = Result<Value, CellFault>;

CellFault is_not(const Code& code, std::string_view text, std::string_view what, std::string hint = {}) {
  return {&code, fmt::format("`{}` is not {}", abbreviate(text), what), std::move(hint)};
}

// Letter case counts only where it tells two cases apart.
std::optional<int> find_case(const Enum& enumeration, std::string_view text) {
  std::optional<int> found = enumeration.find(text);
  if (found) return found;
  const std::string lower = ascii_lower(text);
  for (std::size_t i = 0; i < enumeration.cases.size(); ++i) {
    if (ascii_lower(enumeration.cases[i]) == lower && std::exchange(found, static_cast<int>(i)))
      return std::nullopt;
  }
  return found;
}

Parsed parse_case(std::string_view text, const Enum& enumeration) {
  if (const std::optional<int> index = find_case(enumeration, text))
    return Value::of_case(enumeration, *index);
  return is_not(kBadCase, text, fmt::format("a case of `{}`", enumeration.name.text),
                choice_hint(text, enumeration.cases));
}

Parsed parse_collection(std::string_view text, Type type) {
  if (text.empty()) return Value();
  std::vector<bool> seen(type.enumeration->cases.size());
  for (const std::string_view part : split(text, ",")) {
    if (trim(part).empty())
      return CellFault{&kBadCase, fmt::format("`{}` has a comma too many", abbreviate(text))};
    const Parsed member = parse_case(trim(part), *type.enumeration);
    if (!member) return member.error();
    const auto index = static_cast<std::size_t>(member->number);
    if (seen[index] && type.kind == Type::Kind::set) {
      return CellFault{&kBadCase, fmt::format("`{}` is in this Set twice", member->text),
                       "a List may repeat a case"};
    }
    seen[index] = true;
  }
  return Value{.text = text};
}

Parsed parse_bool(std::string_view text) {
  const std::string word = ascii_lower(text);
  if (word == "true" || word == "yes" || word == "x" || word == "1") return Value::of(true);
  if (word == "false" || word == "no" || word == "0" || word.empty()) return Value::of(false);
  return is_not(kBadCell, text, "a Bool", "use true, yes, x or 1; or false, no, 0 or a blank");
}

Parsed parse_color(std::string_view text) {
  const std::optional<Color> color = written_color(text);
  if (color) return Value{.color = *color};
  return is_not(kBadCell, text, "a colour", "use #RRGGBB or a CSS colour name");
}

}  // namespace

Parsed parse_cell(std::string_view text, Type type, const sheet::Sheet* file) {
  if (type == kText) return Value{.text = text};
  text = trim(text);
  if (type.is_collection()) return parse_collection(text, type);
  if (type == kBool) return parse_bool(text);
  if (text.empty())
    return CellFault{&kEmptyCell,
                     fmt::format("it is empty, but a {} is needed", type.is_enum() ? "case" : type.name())};
  if (type.is_enum()) return parse_case(text, *type.enumeration);
  if (type == kColor || type == kPaint) return parse_color(text);
  if (type == kFont) return Value{.text = text};
  if (const std::optional<double> number = file != nullptr ? file->to_number(text) : parse_number(text))
    return Value{*number};
  return is_not(kBadCell, text, "a number");
}

std::vector<int> members_of(const Value& collection, Type type) {
  std::vector<int> members;
  if (collection.text.empty()) return members;
  for (const std::string_view part : split(collection.text, ","))
    members.push_back(*find_case(*type.enumeration, trim(part)));
  if (type.kind == Type::Kind::set) std::ranges::sort(members);
  return members;
}

}  // namespace cardlathe::goblin
