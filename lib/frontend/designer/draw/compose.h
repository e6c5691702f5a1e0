// Puts pieces together into the printed faces of a card.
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
