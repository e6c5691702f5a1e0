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

}  // namespace cardlathe::designer
