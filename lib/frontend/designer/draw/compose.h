// Puts drawn pieces, such as the halves of a split card, together into a card's printed faces.
#pragma once

#include "frontend/designer/draw/face.h"

namespace cardlathe::designer {

struct PrintedCard {
  Size size = kCardSize;
  double radius = 0;  // Of the style, for screens.
  std::vector<ir::Nodes> faces;
};

PrintedCard compose(const CardContext& context, Kind kind);
// For cards that have no second face: the pack's back, else the built-in one.
ir::Nodes common_back(const Pack& pack, Size card);

}  // namespace cardlathe::designer
