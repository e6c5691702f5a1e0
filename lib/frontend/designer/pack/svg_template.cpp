#include "frontend/designer/pack/svg_template.h"

#include <fmt/format.h>

#include "base/number.h"
#include "base/strings.h"
#include "drawing/svg/svg.h"
#include "frontend/designer/phrases.h"

namespace cardlathe::designer {
Result<SvgTemplate> SvgTemplate::parse(std::string_view text) {
  SvgTemplate result;
  for (const std::string_view id : gradient_ids()) {
    if (find_word(text, "#" + std::string(id)) != std::string_view::npos) result.gradient_ids_.push_back(id);
  }
  while (true) {
    const std::size_t open = text.find("{{");
    const std::size_t close = text.find("}}", open);
    if (close == std::string_view::npos) break;
    result.parts_.emplace_back(std::string(text.substr(0, open)));
    std::string_view hole = trim(text.substr(open + 2, close - open - 2));
    text.remove_prefix(close + 2);
    if (consume(hole, "=") || from_either_word<Measure>(hole)) {
      Result<Expression> expression = Expression::parse(hole, Scope::svg);
      if (!expression)
        return Failure{fmt::format("in `{}`, {}", abbreviate(trim(hole)), expression.error().message)};
      result.parts_.emplace_back(std::move(*expression));
    } else if (const std::optional<Tone> tone = from_either_word<Tone>(hole)) {
      result.parts_.emplace_back(*tone);
    } else if (hole == "defs") {
      result.parts_.emplace_back(Defs{});
    }
  }
  result.parts_.emplace_back(std::string(text));
  return result;
}

Result<std::string> SvgTemplate::fill(const SvgValues& values) const {
  std::string svg;
  for (const Part& part : parts_) {
    if (const auto* text = std::get_if<std::string>(&part)) {
      svg += *text;
    } else if (const auto* tone = std::get_if<Tone>(&part)) {
      svg += opaque_hex(values.tones[*tone]);
    } else if (const auto* expression = std::get_if<Expression>(&part)) {
      // Rounded, so that sums which differ in their last bit give the same text.
      const std::optional<double> value = expression->evaluate(values.measures);
      if (value) append_number(svg, std::round(*value * 1e4) / 1e4);
    } else {
      for (const std::string_view id : gradient_ids_) append_gradient(svg, id, values);
    }
  }
  if (!fonts) return svg;
  const auto standalone = svg::make_standalone(svg, {.fonts = [this] { return *fonts; }});
  if (!standalone) return standalone.error();
  return standalone->value_or(std::move(svg));
}

}  // namespace cardlathe::designer
