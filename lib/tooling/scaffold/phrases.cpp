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

bool any_cell_has(const Field& field, std::string_view part) {
  return std::ranges::any_of(
      field.cells, [&](std::string_view cell) { return cell.find(part) != std::string_view::npos; });
}

std::string plain_header(const Field& field) {
  std::string text(field.header);
  std::ranges::replace_if(text, [](unsigned char c) { return c < ' ' || c == '_'; }, ' ');
  return replace_all(abbreviate(text, kCaptionLength), "{", "{{");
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
  return text + "\n  #55555f";
}

std::string escaped(std::string_view text) {
  const std::string literal = string_literal(text);
  return literal.substr(1, literal.size() - 2);
}

// What stands for `field` in the string that joins it to those before it. A blank cell brings no separator.
std::string joint(const Field& field, std::span<const Field* const> before, std::string_view separator,
                  const std::string& piece, std::string& lets) {
  std::string following = before.empty() ? piece : escaped(separator) + piece;
  const bool always_follows = !std::ranges::all_of(before, &Field::has_blanks);
  if (before.empty() || (always_follows && !field.has_blanks)) return following;
  std::vector<std::string> blanks;
  for (const Field* other : before) blanks.push_back(fmt::format("empty([{}])", other->name));
  const std::string leading =
      always_follows ? "" : fmt::format(R"(if {} then "{}" else )", join(blanks, " and "), piece);
  lets += fmt::format("let {0}_part: if empty([{0}]) then \"\" else {1}\"{2}\"\n", field.name, leading,
                      following);
  return fmt::format("[{}_part]", field.name);
}

}  // namespace

Phrase shown(const Field& field) {
  const std::string cell = fmt::format("[{}]", field.name);
  Phrase phrase{.expression = '"' + cell + '"', .amount = most_of(field.cells)};
  if (field.type == Field::Type::boolean) {
    phrase.expression = fmt::format(R"(if {} then "yes" else "no")", cell);
    phrase.amount = {3};
  } else if (field.type == Field::Type::text) {
    const bool literal = std::ranges::any_of(field.cells, has_unknown_markers);
    phrase.expression = literal ? fmt::format(R"(replace({}, "{{", "{{{{"))", cell) : cell;
    for (const std::string_view line_end : kTypedLineEnds) {
      if (any_cell_has(field, line_end))
        phrase.expression =
            fmt::format(R"(replace({}, {}, "\n"))", phrase.expression, string_literal(line_end));
    }
    phrase.markup = field.has_runs || std::ranges::any_of(field.cells, has_markup);
  } else if (field.has_blanks) {
    phrase.expression = fmt::format(R"(if empty({}) then "" else {})", cell, phrase.expression);
  }
  return phrase;
}

Phrase joined(const Fields& fields, std::string_view separator, bool captioned) {
  if (fields.size() == 1) return shown(*fields[0]);
  Phrase whole{.amount = {0, separator == "\n" ? 0U : 1U}};
  for (std::size_t i = 0; i < fields.size(); ++i) {
    const Field& field = *fields[i];
    Phrase part = shown(field);
    std::string piece = fmt::format("[{}]", field.name);
    if (part.expression != piece && part.expression != '"' + piece + '"') {
      piece = fmt::format("[{}_shown]", field.name);
      whole.lets += fmt::format("let {}_shown: {}\n", field.name, part.expression);
    }
    if (captioned && i > 0) {
      piece.insert(0, escaped(fmt::format("{{color:gray}}{}:{{/color}} ", plain_header(field))));
      part.amount.characters += kCaptionLength;
    }
    whole.expression += joint(field, std::span(fields).first(i), separator, piece, whole.lets);
    part.amount.characters += separator.size();
    if (separator != "\n") --part.amount.paragraphs;
    whole.amount += part.amount;
    whole.markup = whole.markup || part.markup;
  }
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
