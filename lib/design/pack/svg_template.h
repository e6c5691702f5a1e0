// An SVG layer: text with `{{variable}}` and `{{= expression}}` holes.
#pragma once

#include <variant>

#include "design/pack/variables.h"
#include "ir/paint.h"
#include "ir/resource.h"

namespace cardlathe::design {

struct SvgValues {
  Tones tones;
  // The mid tones of two palettes, which the frame gradient then runs between.
  std::optional<std::pair<Color, Color>> two_colors;
  Measures measures;
};

// One of the gradients of `{{defs}}`, by either id.
std::optional<ir::Gradient> named_gradient(std::string_view id, const SvgValues& values);

class SvgTemplate {
 public:
  static Result<SvgTemplate> parse(std::string_view text);

  std::string fill(const SvgValues& values) const;

  // Where it has text: the pack's fonts.
  std::optional<std::vector<ir::FontRef>> fonts;

 private:
  struct Defs {};
  using Part = std::variant<std::string, Tone, Expression, Defs>;

  std::vector<Part> parts_;
  // The gradients that the text refers to. Leaving out the others lets more cards share the filled layer.
  std::vector<std::string_view> gradient_ids_;
};

}  // namespace cardlathe::design
