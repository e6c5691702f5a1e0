#include "frontend/designer/input/typed_cards.h"

#include "base/strings.h"
#include "frontend/designer/mana.h"
#include "frontend/designer/phrases.h"

namespace cardlathe::designer {
namespace {

constexpr auto kRarities = words("common", "uncommon", "rare", "mythic", "special", "bonus");
constexpr auto kSpanishRarities = words("común", "infrecuente", "rara", "mítica");

}  // namespace

std::string with_type_dash(std::string type_line) {
  for (const std::string_view dash : {" --- ", " -- ", " - ", " – "})
    type_line = replace_all(type_line, dash, " — ");
  return type_line;
}

std::string without_loyalty_brackets(std::string_view rules) {
  std::vector<std::string> lines;
  for (const std::string_view line : lines_of(rules)) {
    const std::size_t end = line.find("]:");
    const bool bracketed = line.starts_with('[') && end <= std::string_view("[−10").size();
    lines.push_back(bracketed ? std::string(line.substr(1, end - 1)).append(line.substr(end + 1))
                              : std::string(line));
  }
  return join(lines, "\n");
}

std::optional<std::string> parse_rarity(std::string_view text) {
  const std::string word = to_lower(text);
  for (std::size_t i = 0; i < kRarities.size(); ++i) {
    const bool spanish = i < kSpanishRarities.size() && word == kSpanishRarities[i];
    if (spanish || word == kRarities[i] || word == kRarities[i].substr(0, 1))
      return std::string(kRarities[i]);
  }
  if (word == "mythic rare") return "mythic";
  // What set spreadsheets give basic lands and tokens.
  if (word == "l" || word == "land" || word == "basic" || word == "basic land" || word == "t" ||
      word == "token") {
    return "common";
  }
  return std::nullopt;
}

std::string default_layout(const Design& design) {
  if (design.faces.size() > 1) {
    const std::string_view second = design.faces[1].english_type();
    if (has_word(second, "Adventure") || has_word(second, "Omen")) return "adventure";
    return has_word(second, "Room") ? "split" : "transform";
  }
  const Face& face = design.faces.front();
  const std::string_view types = face.english_type().substr(0, face.english_type().find("—"));
  for (const char* type : {"token", "emblem", "battle"}) {
    if (has_word(types, type)) return type;
  }
  for (const char* subtype : {"saga", "class", "case"}) {
    if (has_word(face.english_type(), subtype)) return subtype;
  }
  for (std::string_view line : lines_of(face.english_rules())) {
    if (consume(line, "LEVEL ") && is_digit(line[0])) return "leveler";
  }
  return "normal";
}

std::string default_color_identity(const Design& design) {
  std::string letters;
  for (const Face& face : design.faces) {
    letters += colors_of_symbols(face.mana_cost) + colors_of_symbols(face.english_rules());
    letters += colors_of_land_types(face.english_type());
  }
  return in_color_order(letters);
}

void inherit_back_colors(Design& design) {
  Face& back = design.faces.back();
  if (back.mana_cost.empty() && back.colors.empty() && !has_word(back.english_type(), "Land"))
    back.colors = design.faces.front().colors;
}

}  // namespace cardlathe::designer
