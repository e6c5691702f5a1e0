#include "frontend/designer/card/frame_colors.h"

#include <algorithm>

#include "frontend/designer/mana.h"
#include "frontend/designer/phrases.h"

namespace cardlathe::designer {
namespace {

constexpr auto kAnyColor =
    words("any color", "any one color", "any type", "chosen color", "combination of colors");

// Nothing if the rules neither add mana nor fetch a land.
std::optional<std::string> colors_in_rules(std::string_view rules) {
  std::optional<std::string> letters;
  for (const std::string_view sentence : split(rules, ".")) {
    const std::size_t add = std::min(find_word(sentence, "Add"), find_word(sentence, "add"));
    std::string found;
    if (add != std::string_view::npos) {
      const bool any =
          std::ranges::any_of(kAnyColor, [&](std::string_view phrase) { return has_word(sentence, phrase); });
      found = any ? std::string(kColorLetters) : colors_of_symbols(sentence.substr(add));
    } else if (has_word(sentence, "search your library")) {
      found = colors_of_land_types(sentence);
    } else {
      continue;
    }
    letters = letters.value_or("") + found;
  }
  return letters;
}

std::string colors_made(const Design& design, const Face& face) {
  // What the data says of a whole card may be true of only one of its faces.
  const bool alone = design.faces.size() == 1;
  const std::optional<std::string>& listed = design.card.produced_mana;
  if (alone && listed && !listed->empty()) return *listed;
  const std::string typed = colors_of_land_types(face.english_type());
  const std::optional<std::string> written = colors_in_rules(face.english_rules());
  if (typed.empty() && !written && !listed) return design.card.color_identity;
  return in_color_order(typed + written.value_or(""));
}

// Costs go the short way round the circle of colours, as in `GW` and `UR`.
bool is_in_circle_order(std::string_view pair) {
  return (kColorLetters.find(pair[1]) + kColorLetters.size() - kColorLetters.find(pair[0])) %
             kColorLetters.size() <=
         2;
}

}  // namespace

std::string frame_colors(const Design& design, std::size_t face) {
  const Face& own = design.faces[face];
  const bool land = has_word(own.english_type(), "Land");
  std::string colors =
      own.colors.empty() && (!land || design.faces.size() == 1) ? design.card.colors : own.colors;
  const bool made = land && colors.empty();
  if (made) colors = colors_made(design, own);
  if (colors.size() != 2) return colors;
  const std::size_t first = own.mana_cost.find(colors[0]);
  const std::size_t second = own.mana_cost.find(colors[1]);
  // Scryfall sorts colours by the alphabet, which says nothing of how they should stand.
  const bool turn = std::max(first, second) != std::string::npos
                        ? second < first
                        : (made || colors[0] < colors[1]) && !is_in_circle_order(colors);
  if (turn) std::swap(colors[0], colors[1]);
  return colors;
}

}  // namespace cardlathe::designer
