#include "tooling/scaffold/phrases.h"

#include "base/color.h"
#include "ir/icon_codes.h"
#include "tooling/scaffold/identifiers.h"

namespace cardlathe::scaffold {
namespace {

constexpr std::size_t kCaptionLength = 24;
// Each is dark enough for white lettering.
constexpr std::string_view kAccents[kMaxCases] = {"#1f5f8b", "#a63d2f", "#2f7148", "#6a4594",
                                                  "#a5691a", "#17757a", "#9c3565", "#4b5a6e",
                                                  "#66701f", "#3f4aa3", "#7a4b32", "#3b3b44"};

bool has_unknown_markers(std::string_view cell) {
  const std::vector<std::string_view> parts = split(cell, "{");
  return std::any_of(parts.begin() + 1, parts.end(), [](std::string_view part) {
    const std::size_t end = part.find('}');
    const std::string_view marker = part.substr(0, end);
    return end == std::string_view::npos ||
           !(ir::is_icon_code(marker) || marker.starts_with("color:") || marker == "/color");
  });
}

bool has_markup(std::string_view cell) {
  constexpr std::string_view kSigns[] = {"**", "</b>", "</i>", "</u>", "</s>", "</strong>", "</em>", "<br"};
  const std::string lower = ascii_lower(cell);
  return std::ranges::any_of(kSigns, [&](std::string_view sign) { return lower.find(sign) != lower.npos; });
}

// As in `100%natural`, whose `%n` is no line end.
bool has_percent_before_word(std::string_view cell) {
  for (std::size_t at = cell.find("%n", 1); at != cell.npos; at = cell.find("%n", at + 1)) {
    if (is_digit(cell[at - 1]) && at + 2 < cell.size() && cell[at + 2] >= 'a' && cell[at + 2] <= 'z')
      return true;
  }
  return false;
}

bool any_cell_has(const Field& field, std::string_view part) {
  return std::ranges::any_of(
      field.cells, [&](std::string_view cell) { return cell.find(part) != std::string_view::npos; });
}

std::string plain_header(const Field& field) {
  std::string text(field.header);
  std::ranges::replace_if(text, [](unsigned char c) { return c < ' ' || c == '_'; }, ' ');
  return replace_all(replace_all(abbreviate(text, kCaptionLength), "{", "{{"), "*", "{*}");
}

std::string accent_for(std::string_view value, std::size_t index) {
  const std::optional<Color> named = color_from_name(value);
  return named ? mix(*named, Color::rgb(0x2a2a33), 0.55).hex() : std::string(kAccents[index]);
}

std::string accent_by_value(const Field& field) {
  std::string text;
  const bool is_enum = field.type == Field::Type::enumeration;
  if (is_enum && field.has_blanks) text += fmt::format("\n  if empty([{}]) then #55555f else", field.name);
  for (std::size_t i = 0; i < field.values.size(); ++i) {
    const std::string_view value = field.values[i];
    const std::string test = is_enum ? fmt::format("[{}] == {}.{}", field.name, field.type_name, value)
                                     : fmt::format("trim([{}]) == {}", field.name, string_literal(value));
    text += fmt::format("\n  if {} then {} else", test, accent_for(value, i));
  }
  return text + " #55555f";
}

std::string escaped(std::string_view text) {
  const std::string literal = string_literal(text);
  return literal.substr(1, literal.size() - 2);
}

// The phrase as a part of a string.
std::string inserted(const Phrase& phrase) {
  const std::string& code = phrase.expression;
  if (code.starts_with('"')) return code.substr(1, code.size() - 2);
  return code.starts_with('[') ? code : fmt::format("[= {}]", code);
}

// What stands for `field` in the string that joins it to those before it. A blank cell brings no separator.
std::string joint(const Field& field, std::span<const Field* const> before, std::string_view separator,
                  const std::string& piece) {
  std::string text = piece;
  if (!std::ranges::all_of(before, &Field::has_blanks)) {
    text.insert(0, escaped(separator));
  } else if (!before.empty()) {
    std::vector<std::string> blanks;
    for (const Field* other : before) blanks.push_back(fmt::format("empty([{}])", other->name));
    text.insert(
        0, fmt::format(R"([= if {} then "" else {}])", join(blanks, " and "), string_literal(separator)));
  }
  const bool needs_test = field.has_blanks && (text != piece || field.type != Field::Type::text);
  return needs_test ? fmt::format(R"([= if empty([{}]) then "" else "{}"])", field.name, text) : text;
}

Phrase filled(Field field, bool markup) {
  field.has_blanks = false;
  return shown(field, markup);
}

bool has_own_markup(const Field& field) {
  return field.has_runs || std::ranges::any_of(field.cells, has_markup);
}

}  // namespace

Phrase shown(const Field& field, bool markup) {
  const std::string cell = fmt::format("[{}]", field.name);
  Phrase phrase{.expression = '"' + cell + '"', .amount = most_of(field.cells), .markup = markup};
  const auto replace = [&](std::string_view from, std::string_view to) {
    if (any_cell_has(field, from))
      phrase.expression =
          fmt::format("replace({}, {}, {})", phrase.expression, string_literal(from), string_literal(to));
  };
  if (field.type == Field::Type::text) {
    phrase.expression = cell;
    if (std::ranges::any_of(field.cells, has_unknown_markers)) replace("{", "{{");
    for (const std::string_view line_end : kTypedLineEnds) {
      if (line_end != "%n" || std::ranges::none_of(field.cells, has_percent_before_word))
        replace(line_end, "\n");
    }
    phrase.markup = markup || has_own_markup(field);
    if (phrase.markup && !any_cell_has(field, "**")) replace("*", "{*}");
    return phrase;
  }
  if (field.type == Field::Type::boolean) {
    phrase.expression = fmt::format(R"(if {} then "yes" else "no")", cell);
    phrase.amount = {3};
  }
  if (field.has_blanks)
    phrase.expression = fmt::format(R"(if empty({}) then "" else {})", cell, phrase.expression);
  return phrase;
}

std::string argument(const Field& field) {
  return (field.type == Field::Type::boolean ? shown(field, true) : filled(field, true)).expression;
}

Phrase joined(const Fields& fields, std::string_view separator) {
  if (fields.size() == 1) return shown(*fields[0]);
  Phrase whole{.markup =
                   std::ranges::any_of(fields, [](const Field* field) { return has_own_markup(*field); })};
  for (std::size_t i = 0; i < fields.size(); ++i) {
    const Phrase part = filled(*fields[i], whole.markup);
    whole.expression += joint(*fields[i], std::span(fields).first(i), separator, inserted(part));
    whole.amount += {part.amount.characters + separator.size(), part.amount.paragraphs - 1};
  }
  whole.expression = '"' + whole.expression + '"';
  return whole;
}

Phrase prose(const Fields& rules, const Fields& flavors) {
  Fields fields = rules;
  std::ranges::copy(flavors, std::back_inserter(fields));
  if (fields.empty()) return {};
  Phrase whole{.amount = {0, 0}, .markup = true};
  for (std::size_t i = 0; i < fields.size(); ++i) {
    Phrase part = filled(*fields[i], true);
    std::string piece = inserted(part);
    if (i >= rules.size()) {
      piece = fmt::format("{{color:#5d564b}}<i>{}</i>{{/color}}", piece);
    } else if (i > 0) {
      piece.insert(0, escaped(fmt::format("{{color:gray}}{}:{{/color}} ", plain_header(*fields[i]))));
      part.amount.characters += kCaptionLength;
    }
    whole.expression += joint(*fields[i], std::span(fields).first(i), "\n", piece);
    whole.amount += part.amount;
  }
  whole.amount.paragraphs += whole.amount.paragraphs / 2;  // For the gaps between them.
  whole.expression = '"' + whole.expression + '"';
  return whole;
}

std::string caption(const Field& field) { return string_literal(plain_header(field)); }

std::string accent(const std::vector<Field>& fields) {
  for (const Field* field : with_role(fields, Role::color)) {
    const std::string color = fmt::format("mix([{}], #2a2a33, 0.35)", field->name);
    return field->has_blanks ? fmt::format(" if empty([{}]) then #55555f else {}", field->name, color)
                             : ' ' + color;
  }
  for (const Field* field : with_role(fields, Role::kind)) {
    if (field->values.size() > 1) return accent_by_value(*field);
  }
  return fmt::format(" {}", kAccents[0]);
}

}  // namespace cardlathe::scaffold
