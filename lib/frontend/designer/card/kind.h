// What kind of card a design is, and what kind of rules each face has. Both are read from the English text.
#pragma once

#include "frontend/designer/model.h"

namespace cardlathe::designer {

enum class Kind {
  normal,
  fuse,
  aftermath,
  room,
  split,
  flip,
  adventure,
  prepare,
  battle,
  transform,
  mdfc,
  meld,
  reversible,
  dungeon,
  token,
  emblem,
  plane,
  scheme,
  vanguard,
  saga,
  klass,
  solvable_case,
  leveler,
  prototype,
  mutate,
  planeswalker,
  station
};
constexpr auto words_of(Kind) {
  return words("normal", "fuse", "aftermath", "room", "split", "flip", "adventure", "prepare", "battle",
               "transform", "mdfc", "meld", "reversible", "dungeon", "token", "emblem", "plane", "scheme",
               "vanguard", "saga", "class", "case", "leveler", "prototype", "mutate", "planeswalker",
               "station");
}

// Nothing for a layout that is not known.
std::optional<Kind> kind_of(const Design& design);

enum class BodyKind { plain, loyalty, chapters, levels, solvable_case, dungeon, leveler, prototype, station };

BodyKind body_of(const Design& design, std::size_t face);
// Empty for the plain style.
std::string_view layout_for(BodyKind body);

}  // namespace cardlathe::designer
