// What one `<text>` or `<flowRoot>` says: its characters, their styles and the places that it gives them.
#pragma once

#include "drawing/svg/text/font_book.h"
#include "drawing/svg/tree/style.h"
#include "ir/text.h"

namespace cardlathe::svg {

struct Style {
  Element element;
  Element path;       // The `textPath` that it lies in.
  ir::TextSpan span;  // Without content. Its scale is the font size.
  double letter_spacing = 0;
  double word_spacing = 0;
  double drop = 0;    // Below the baseline.
  double anchor = 0;  // The share of a line that lies before its position.
  bool underlined = false;
  bool struck = false;
  std::string absent_font;
};

struct Letter {
  char32_t character = 0;
  std::size_t style = 0;
  std::optional<double> x, y, dx, dy, rotate;
};

struct Passage {
  std::vector<Style> styles;
  std::vector<Letter> letters;
  // librsvg would leave some of it out, or set it in another font or place.
  bool needs_outlines = false;
};

Passage read_passage(const Element& text, const Styles& styles, FontBook& fonts);
double font_size(const Element& element, const Styles& styles);

}  // namespace cardlathe::svg
