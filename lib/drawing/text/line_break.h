// Breaks shaped text into lines, greedily. Lengths are ems of the node, so the breaks are the same at every
// resolution.
#pragma once

#include <limits>

#include "drawing/text/shape.h"

namespace cardlathe::text {

struct Line {
  std::uint32_t begin = 0;  // Clusters, without the spaces that vanish at a break.
  std::uint32_t end = 0;
  double width = 0;
  double scale = 1;  // Of its largest run.
  bool ends_paragraph = true;
  bool hyphenated = false;
  bool splits_word = false;  // It ends where no break is allowed, because the word alone is too wide.
  double indent = 0;         // From the side on which its paragraph starts.
};

// Stops early once the lines' scales add up to more than `max_scales`, for a caller that only asks whether
// they fit.
std::vector<Line> break_lines(const ShapedText& shaped, double width,
                              double max_scales = std::numeric_limits<double>::infinity());

// Makes a paragraph that opens with a bullet or a number, such as `• ` or `2. `, hang from it.
void hang_bullets(ShapedText& shaped);

// The lines' height, in line heights.
double total_scale(const std::vector<Line>& lines);

}  // namespace cardlathe::text
