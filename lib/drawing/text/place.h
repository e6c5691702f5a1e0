// Puts fitted lines in their places, measured from the top left of the node's box.
#pragma once

#include "drawing/text/fit.h"

namespace cardlathe::text {

// Its paint is left for the caller.
struct PlacedRun {
  const ir::TextSpan* span = nullptr;
  scene::GlyphRun glyphs;
  double embolden = 0;  // The width of the stroke that imitates bold.
};

struct PlacedSlot {
  const ir::TextSpan* span = nullptr;
  Box box;
  Matrix frame;  // Acts on the box.
};

// A line under or through a span.
struct PlacedRule {
  const ir::TextSpan* span = nullptr;
  Outline outline;
};

struct PlacedText {
  std::vector<PlacedRun> runs;
  std::vector<PlacedSlot> slots;
  std::vector<PlacedRule> rules;
};

PlacedText place(const ShapedText& shaped, const FittedText& fitted);

}  // namespace cardlathe::text
