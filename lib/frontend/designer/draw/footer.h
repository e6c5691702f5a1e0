// The small print: a template of rows, with columns between tabs.
#pragma once

#include "frontend/designer/draw/typesetter.h"

namespace cardlathe::designer {

struct FooterRequest {
  const Effective& card;
  const Pack& pack;
  const Typesetter& typesetter;
  const Slot& slot;
  Box box;
  TextStyle style;
  std::string_view original;
  Box obstacle;  // Rows that it overlaps end before it.
};

void draw_footer(const FooterRequest& request, ir::Nodes& nodes);

}  // namespace cardlathe::designer
