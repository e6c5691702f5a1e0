// Words that the renderer adds itself: page labels, captions and instructions. Lengths are millimetres.
#pragma once

#include <string>

#include "drawing/scene/scene.h"

namespace cardlathe::render {

struct Caption {
  std::string text;
  double size = 3;
  Matrix place;  // Of the baseline's start, or of its middle.
  bool centered = false;
  std::optional<double> width;  // It is condensed and shrunk to fit this.
  Color color = kBlack;
};

scene::Item draw_caption(const Caption& caption);

}  // namespace cardlathe::render
