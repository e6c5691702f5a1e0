// Cuts the rules of planeswalkers, sagas, classes and their like into the parts that are drawn apart.
#pragma once

#include "frontend/designer/card/kind.h"

namespace cardlathe::designer {

struct Section {
  // What its badge says: a loyalty cost, chapter numerals, a level word and its range, or a mana cost.
  std::vector<std::string> marks;
  std::string header;
  std::vector<std::string> lines;
  std::string pt;
};

// Without blank lines, or markers like `//Level_2//`.
std::vector<std::string_view> rules_lines(std::string_view rules);

// Empty if no line starts a section: the text is then plain. What follows a creature's last chapter is a
// section of its own.
std::vector<Section> split_sections(BodyKind body, std::string_view rules, bool is_creature = false);

// Splits `head — tail`, whatever the dash.
std::optional<std::pair<std::string_view, std::string_view>> split_at_dash(std::string_view line);

}  // namespace cardlathe::designer
