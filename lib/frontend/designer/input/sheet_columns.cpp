#include "frontend/designer/input/sheet_columns.h"

#include <span>
#include "base/strings.h"
#include "base/words.h"
#include "frontend/designer/codes.h"
#include "frontend/designer/phrases.h"

namespace cardlathe::designer {
namespace {

// In the order of Field. The first spelling is the column's name.
constexpr auto kSpellings =
    words("name,card name,card,title,nombre", "original_name", "mana_cost,cost,mana,casting cost,coste",
          "type_line,type,types,card type,tipo", "subtype,subtypes",
          "oracle_text,text,rules,rules text,rule text,card text,abilities,reglas,ability,effect,effects,"
          "effect text,ability text,description",
          "flavor_text,flavor,flavour,flavour text,sabor", "power,pow,attack,atk",
          "toughness,tough,health,hp,hit points", "pt,power/toughness", "loyalty,starting loyalty",
          "defense,defence,def", "colors,color,colour,colours",
          "art,image,artwork,illustration,picture,arte,image file,image path,art file,art path", "art_zoom",
          "art_x", "art_y", "art_rotation", "color_identity,colour identity,identity",
          "count,qty,quantity,copies,amount", "style,frame,template,estilo", "variant", "rarity,rareza",
          "set,set code,edition", "collector_number,number,card number", "artist,illustrator", "layout",
          "frame_color,frame colour", "rules_box", "crown");
static_assert(kSpellings.size() == static_cast<std::size_t>(Field::crown) + 1);

sheet::Holds holds(Field field) {
  if (field >= Field::power && field <= Field::defense) return sheet::Holds::figures;
  const bool is_number = field == Field::count || (field >= Field::art_zoom && field <= Field::art_rotation);
  return is_number ? sheet::Holds::numbers : sheet::Holds::text;
}

sheet::Column make_column(Field field, const std::string& prefix) {
  sheet::Column column{
      .need = field == Field::name && prefix.empty() ? sheet::Need::required : sheet::Need::optional,
      .holds = holds(field)};
  for (const std::string_view spelling : split(kSpellings[static_cast<std::size_t>(field)], ",")) {
    (column.name.empty() ? column.name : column.aliases.emplace_back()) = prefix + std::string(spelling);
  }
  return column;
}

std::size_t column_of(Field field, Side side) {
  return static_cast<std::size_t>(field) + (side == Side::back ? kSpellings.size() : 0);
}

// The rules may be numbered, as `Ability 1` and `Ability 2`.
std::optional<std::size_t> column_named(std::string_view header) {
  if (header.starts_with('_')) return std::nullopt;
  const std::string key = slug(header, "");
  const std::string unnumbered = key.substr(0, key.find_last_not_of("0123456789") + 1);
  for (std::size_t known = 0; known < sheet_columns().size(); ++known) {
    const sheet::Column& column = sheet_columns()[known];
    const bool is_rules = static_cast<Field>(known % kSpellings.size()) == Field::oracle_text;
    const auto matches = [&](const std::string& name) {
      return slug(name, "") == (is_rules ? unnumbered : key);
    };
    if (matches(column.name) || std::ranges::any_of(column.aliases, matches)) return known;
  }
  return std::nullopt;
}

}  // namespace

const std::vector<Field>& all_fields() {
  static const std::vector<Field> kFields = [] {
    std::vector<Field> fields(kSpellings.size());
    for (std::size_t i = 0; i < fields.size(); ++i) fields[i] = static_cast<Field>(i);
    return fields;
  }();
  return kFields;
}

const std::vector<sheet::Column>& sheet_columns() {
  static const std::vector<sheet::Column> kColumns = [] {
    std::vector<sheet::Column> columns;
    for (const Field field : all_fields()) columns.push_back(make_column(field, ""));
    for (const Field field : all_fields()) {
      if (is_face_field(field)) columns.push_back(make_column(field, "back_"));
    }
    return columns;
  }();
  return kColumns;
}

Table::Table(sheet::Sheet sheet) : sheet_(std::move(sheet)), columns_(sheet_columns().size()) {
  for (std::size_t column = 0; column < sheet_.column_count(); ++column) {
    if (column < columns_.size()) {
      columns_[column].push_back(column);
    } else if (const std::optional<std::size_t> known = column_named(sheet_.header(column))) {
      columns_[*known].push_back(column);
    } else {
      unknown_.push_back(column);
    }
  }
  for (const Side side : {Side::front, Side::back}) {
    read_description_as_flavor(side);
    std::vector<std::size_t>& rules = columns_[column_of(Field::oracle_text, side)];
    if (rules.size() > 1)
      std::ranges::stable_sort(rules, {},
                               [&](std::size_t column) { return sheet_.header_place(column).column; });
  }
}

bool Table::is_filled(std::size_t column) const {
  for (std::size_t row = 0; row < sheet_.row_count(); ++row) {
    if (!sheet_.is_blank(row, column)) return true;
  }
  return false;
}

// Beside a column of rules, a description is no rule.
void Table::read_description_as_flavor(Side side) {
  std::vector<std::size_t>& rules = columns_[column_of(Field::oracle_text, side)];
  const auto description = std::ranges::find_if(
      rules, [&](std::size_t column) { return slug(sheet_.header(column), "").ends_with("description"); });
  const auto has_rules = [&](std::size_t column) { return column != *description && is_filled(column); };
  if (description == rules.end() || std::ranges::none_of(rules, has_rules)) return;
  columns_[column_of(Field::flavor_text, side)].push_back(*description);
  rules.erase(description);
}

std::size_t Table::column(std::size_t row, Field field, Side side) const {
  const std::vector<std::size_t>& all = columns_[column_of(field, side)];
  if (all.size() == 1) return all.front();
  const auto filled = std::ranges::find_if(all, [&](std::size_t one) { return !sheet_.is_blank(row, one); });
  return filled == all.end() ? all.front() : *filled;
}

std::string Table::text(std::size_t row, Field field, Side side) const {
  if (field != Field::oracle_text) return std::string(trim(sheet_.cell(row, column(row, field, side))));
  std::vector<std::string_view> paragraphs;
  for (const std::size_t column : columns_[column_of(field, side)]) {
    const std::string* tagged = sheet_.tagged(row, column);
    const std::string_view cell = trim(tagged != nullptr ? *tagged : sheet_.cell(row, column));
    if (!cell.empty() && std::ranges::count(paragraphs, cell) == 0) paragraphs.push_back(cell);
  }
  return join(paragraphs, "\n");
}

std::vector<std::size_t> Table::unread_columns() const {
  std::vector<std::size_t> unread;
  for (const std::size_t column : unknown_) {
    if (!sheet_.header(column).starts_with('_') && is_filled(column)) unread.push_back(column);
  }
  for (std::size_t known = 0; known < columns_.size(); ++known) {
    const auto field = static_cast<Field>(known % kSpellings.size());
    const Side side = known < kSpellings.size() ? Side::front : Side::back;
    if (field == Field::oracle_text) continue;
    for (const std::size_t column : std::span(columns_[known]).subspan(1)) {
      bool outranked = false;
      for (std::size_t row = 0; row < sheet_.row_count() && !outranked; ++row)
        outranked = !sheet_.is_blank(row, column) && trim(sheet_.cell(row, column)) != text(row, field, side);
      if (outranked) unread.push_back(column);
    }
  }
  return unread;
}

void Table::warn_of_unread_columns(Diagnostics& diagnostics) const {
  std::vector<std::size_t> unread = unread_columns();
  // A misspelt header has its own warning.
  std::erase_if(unread, [&](std::size_t column) {
    return std::ranges::count(diagnostics.all(), sheet_.header_place(column), &Diagnostic::place) > 0;
  });
  if (unread.empty()) return;
  std::vector<std::string> headers;
  headers.reserve(unread.size());
  for (const std::size_t column : unread) headers.push_back(abbreviate(sheet_.header(column)));
  diagnostics
      .warning(code::kUnreadData, sheet_.header_place(unread.front()), "the {} {} {} not printed",
               unread.size() > 1 ? "columns" : "column", quoted_list(headers, "and"),
               unread.size() > 1 ? "are" : "is")
      .hint =
      "rename a column to print it, as `rules` or `flavor`; call it `_notes`, say, to keep it for yourself";
}

}  // namespace cardlathe::designer
