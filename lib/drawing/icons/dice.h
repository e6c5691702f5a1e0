// Dice, and the dominoes, coins and dreidels that are drawn like them: a blank with a mark on its face.
#pragma once

#include <functional>
#include <string>

#include "drawing/icons/pen.h"

namespace cardlathe::icons {

enum class Blank { d2, d4, d6, d8, d10, d12, d20, barrel, wide_barrel, coin, dreidel };

// What a mark may use of a blank, with the origin at the face's centre.
struct Face {
  const Pen& pen;
  Region area;
  Size text_room;
};

using Mark = std::function<Region(const Face&)>;

Mark no_mark();
Mark hatched();
// 0 to 9.
Mark pips(int count);
// A numeral or a letter or two, as large as fits.
Mark inscribed(std::string text);
// One or two short words, a space apart, each on its own line.
Mark worded(std::string words);
// Path data, drawn in bold lines.
Mark ruled(std::string_view lines);
// Three bars from the top, `1` for a whole one and `0` for a broken one.
Mark trigram(std::string_view bars);

Drawing die(const Pen& pen, Blank blank, const Mark& mark);
Drawing die_with_banner(const Pen& pen, std::string_view word);
// A half with no count is hatched.
Drawing domino(const Pen& pen, std::optional<int> left, std::optional<int> right);

}  // namespace cardlathe::icons
