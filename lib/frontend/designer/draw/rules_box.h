// Sizes the rules box to its text. That comes before all drawing, since the box moves the type bar and the
// art.
#pragma once

#include "frontend/designer/draw/body.h"

namespace cardlathe::designer {

struct RulesPlan {
  Measures measures;      // For zones, where `rulesY` and `rulesHeight` are those of the text.
  Measures svg_measures;  // For SVG layers, where they are those of the box.
  Box area;               // Empty if the layout shows no rules.
  Alignment valign = Alignment::start;
  Fitted fitted;
  bool is_empty = false;  // The box has closed up, having nothing to hold.
};

struct RulesRequest {
  const Layout& layout;
  const FineTuning& tuning;
  const Body& body;
  double size = 1;
  double smallest = 1;
  bool shows_pt = false;
  double strip_height = 0;  // Kept free below the text.
};

RulesPlan plan_rules(const RulesRequest& request, const Measures& known);

}  // namespace cardlathe::designer
