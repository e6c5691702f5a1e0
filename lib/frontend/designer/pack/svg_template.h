// An SVG layer: text with `{{variable}}` and `{{= expression}}` holes.
#pragma once

#include <variant>

#include "frontend/designer/pack/gradients.h"
#include "ir/resource.h"

namespace cardlathe::designer {

class SvgTemplate {
 public:
  static Result<SvgTemplate> parse(std::string_view text);

  Result<std::string> fill(const SvgValues& values) const;

  // Where it has text: the pack's fonts.
  std::optional<std::vector<ir::FontRef>> fonts;

 private:
  struct Defs {};
  using Part = std::variant<std::string, Tone, Expression, Defs>;

  std::vector<Part> parts_;
  // The gradients that the text refers to. Leaving out the others lets more cards share the filled layer.
  std::vector<std::string_view> gradient_ids_;
};

}  // namespace cardlathe::designer
