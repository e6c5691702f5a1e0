// Places the glyphs of an SVG's text: in lines, along a path, or flowed into a shape.
#pragma once

#include "drawing/svg/text/passage.h"
#include "drawing/text/font_chain.h"

namespace cardlathe::svg {

// What is never split, as the shaper found it.
struct Piece {
  const Style* style = nullptr;
  text::FontChoice choice;
  std::vector<std::pair<unsigned, Point>> glyphs;
  double advance = 0;
  Matrix place;
};

// It fails if no font has a character.
Result<std::vector<Piece>> typeset(const Passage& passage, const Styles& styles);

}  // namespace cardlathe::svg
