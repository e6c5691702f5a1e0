// The gradients that a pack's layers can name, in the card's colours.
#pragma once

#include "frontend/designer/pack/variables.h"
#include "ir/paint.h"

namespace cardlathe::designer {

struct SvgValues {
  Tones tones;
  // The mid tones of two palettes, which the frame gradient then runs between.
  std::optional<std::pair<Color, Color>> two_colors;
  Measures measures;
};

// Each has an English id and a Spanish one.
std::vector<std::string_view> gradient_ids();
std::optional<ir::Gradient> named_gradient(std::string_view id, const SvgValues& values);
// As a `linearGradient` element. The id must be one of them.
void append_gradient(std::string& svg, std::string_view id, const SvgValues& values);
std::string opaque_hex(Color color);

}  // namespace cardlathe::designer
