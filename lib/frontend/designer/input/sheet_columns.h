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
std::size_t column_of(Field field, Side side);

}  // namespace cardlathe::designer
