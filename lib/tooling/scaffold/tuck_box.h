// The flat net of a tuck box. Lengths are millimetres.
#pragma once

#include <optional>

#include "base/outline.h"

namespace cardlathe::scaffold {

// From the left lie a side, the front, a side, the back and a tab to glue. Both lids hang on the back.
struct TuckBox {
  double width = 0;  // Inside.
  double height = 0;
  double depth = 0;
  double top = 0;  // Where the four walls start on the net.
  Size net;
  Outline cut;
  Outline folds;
};

// A thinner wall cannot be folded by hand.
constexpr double kLeastBoxDepth = 8;
constexpr double kMaxBoxDepth = 500;

struct BoxOptions {
  bool sleeves = false;
  std::optional<double> depth;  // In place of what the cards need.
};

TuckBox tuck_box_for(Size card, std::size_t count, const BoxOptions& options = {});

}  // namespace cardlathe::scaffold
