// Limits on the size of SVG text. Pango counts in 32 bits, so librsvg aborts on a run that is too long, and
// is slow well before.
#pragma once

#include "drawing/svg/tree/geometry.h"

namespace cardlathe::svg {

constexpr double kMaxSvgTextExtent = 1e6;
// In sides of the picture. FreeType gives up on letters of 65,536 pixels.
constexpr double kMaxSvgLetterSides = 10;
constexpr std::size_t kMaxSvgRunLetters = 10'000;

// Upper bounds on the font size and spacing that an element inherits.
struct TextSize {
  double font = kDefaultFontSize;
  double spacing = 0;

  TextSize within(const Element& element, const Styles& styles) const;
  static TextSize of(const Element& element, const Styles& styles);
};

bool can_hold_words(const Element& element);
// Of the words that lie directly in it. `scale` is the length of its unit in sides of the picture, if known.
Status check_text_extent(const Element& text, TextSize size, double scale = 0);

}  // namespace cardlathe::svg
