#include "drawing/svg/guard/text_extent.h"

#include <fmt/format.h>

#include "base/strings.h"

namespace cardlathe::svg {

TextSize TextSize::within(const Element& element, const Styles& styles) const {
  TextSize inner = *this;
  // A keyword counts as `larger`.
  if (const std::string own = styles.own(element, "font-size"); !own.empty())
    inner.font = parse_length(own, font, font).value_or(std::max(font, 32.0) * 1.2);
  inner.spacing =
      std::abs(parse_length(styles.own(element, "letter-spacing"), inner.font, inner.font).value_or(spacing));
  return inner;
}

TextSize TextSize::of(const Element& element, const Styles& styles) {
  return element.type() == pugi::node_element ? of(element.parent(), styles).within(element, styles)
                                              : TextSize();
}

bool can_hold_words(const Element& element) {
  if (is_a(element, "a")) return can_hold_words(element.parent());
  return is_a(element, "text") || is_a(element, "tspan");
}

Status check_text_extent(const Element& text, TextSize size, double scale) {
  if (size.font < 0) return Failure{"its text has a negative size"};
  if (!(size.font * scale <= kMaxSvgLetterSides))
    return Failure{
        fmt::format("its letters pass the SVG limit of {} times its own size", kMaxSvgLetterSides)};
  std::size_t letters = 0;
  for (const pugi::xml_node& child : text.children()) letters += count_code_points(trim(child.value()));
  if (letters > kMaxSvgRunLetters)
    return Failure{fmt::format("its text passes the SVG limit of {} letters in a run", kMaxSvgRunLetters)};
  if ((size.font + size.spacing) * static_cast<double>(1 + letters) <= kMaxSvgTextExtent) return Done{};
  return Failure{
      fmt::format("its text passes the SVG limit of {} for letters times size", kMaxSvgTextExtent)};
}

}  // namespace cardlathe::svg
