#include "frontend/designer/input/sheet_columns.h"

#include "base/strings.h"
#include "base/words.h"

namespace cardlathe::designer {
namespace {

// In the order of Field. The first spelling is the column's name.
constexpr auto kSpellings =
    words("name,card name,card,title,nombre", "original_name", "mana_cost,cost,mana,casting cost,coste",
          "type_line,type,types,card type,tipo", "subtype,subtypes",
          "oracle_text,text,rules,rules text,rule text,card text,abilities,reglas",
          "flavor_text,flavor,flavour,flavour text,sabor", "power,pow", "toughness,tough",
          "pt,power/toughness", "loyalty,starting loyalty", "defense,defence", "colors,color,colour,colours",
          "art,image,artwork,illustration,picture,arte", "art_zoom", "art_x", "art_y", "art_rotation",
          "color_identity,colour identity,identity", "count,qty,quantity,copies,amount",
          "style,frame,template,estilo", "variant", "rarity,rareza", "set,set code,edition",
          "collector_number,number,card number", "artist,illustrator", "layout", "frame_color,frame colour",
          "rules_box", "crown");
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

std::size_t column_of(Field field, Side side) {
  return static_cast<std::size_t>(field) + (side == Side::back ? kSpellings.size() : 0);
}

}  // namespace cardlathe::designer
