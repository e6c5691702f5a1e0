// Chooses the size and the lines of a Text or TextBox. A front end that measures text calls this too.
#pragma once

#include "drawing/text/line_break.h"
#include "ir/node.h"

namespace cardlathe::text {

// In the node's units.
struct FittedText {
  std::vector<Line> lines;  // Those that are drawn.
  double size = 1;
  double squeeze = 1;
  Size box;  // What the pivot places.
  double line_height = 1;
  double paragraph_gap = 0;
  ir::Align align = ir::Align::left;
  double top = 0;  // Of the first line.

  std::vector<Line> lost_lines;  // Those that do not fit and hold more than spaces.
  double excess = 0;  // How much wider a Text is than its `width`, or taller a TextBox's lines than it.

  // From the top of `line` to the top of the next, in ems.
  double pitch(const Line& line) const {
    return line.scale * line_height + (line.ends_paragraph ? paragraph_gap : 0);
  }
};

// `shaped` is the node's own text.
FittedText fit(const ShapedText& shaped, const ir::Text& text);
FittedText fit(const ShapedText& shaped, const ir::TextBox& box);

}  // namespace cardlathe::text
