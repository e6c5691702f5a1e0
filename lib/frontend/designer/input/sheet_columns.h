// The columns of a sheet of cards.
#pragma once

#include <vector>

#include "frontend/sheet/sheet.h"

namespace cardlathe::designer {

// Fields before `color_identity` belong to a face, so they also exist with the prefix `back_`.
enum class Field {
  name,
  original_name,
  mana_cost,
  type_line,
  subtype,
  oracle_text,
  flavor_text,
  power,
  toughness,
  pt,
  loyalty,
  defense,
  colors,
  art,
  art_zoom,
  art_x,
  art_y,
  art_rotation,
  color_identity,
  count,
  style,
  variant,
  rarity,
  set,
  collector_number,
  artist,
  layout,
  frame_color,
  rules_box,
  crown
};
enum class Side { front, back };

constexpr bool is_face_field(Field field) { return field < Field::color_identity; }
const std::vector<Field>& all_fields();

const std::vector<sheet::Column>& sheet_columns();

// A sheet that was read for sheet_columns() and its spare ones. A field may have several columns, such as
// `Text` and `Rules`.
class Table {
 public:
  explicit Table(sheet::Sheet sheet);

  const sheet::Sheet& sheet() const { return sheet_; }
  // The first of the field's columns that the row fills.
  std::size_t column(std::size_t row, Field field, Side side) const;
  // Trimmed. The rules have a paragraph from each of their columns.
  std::string text(std::size_t row, Field field, Side side) const;
  void warn_of_unread_columns(Diagnostics& diagnostics) const;

 private:
  bool is_filled(std::size_t column) const;
  void read_description_as_flavor(Side side);
  std::vector<std::size_t> unread_columns() const;

  sheet::Sheet sheet_;
  std::vector<std::vector<std::size_t>> columns_;  // For each of sheet_columns().
  std::vector<std::size_t> unknown_;
};

}  // namespace cardlathe::designer
