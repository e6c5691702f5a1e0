// An SVG's lengths, transforms and shapes, in user units.
#pragma once

#include "base/outline.h"
#include "drawing/svg/tree/style.h"

namespace cardlathe::svg {

constexpr double kDefaultFontSize = 16;

// `whole` is what a percentage is of; without one, a percentage is no length.
std::optional<double> parse_length(std::string_view text, std::optional<double> whole = {},
                                   double em = kDefaultFontSize);
// Between spaces or commas. What is no length counts as 0.
std::vector<double> parse_lengths(std::string_view text, double whole = 0, double em = kDefaultFontSize);
// Nothing unless all are plain numbers.
std::optional<std::vector<double>> parse_numbers(std::string_view text);
// What a percentage is of, for a length that is neither across nor down.
inline double diagonal_of(Size size) { return std::hypot(size.width, size.height) / std::numbers::sqrt2; }
std::optional<double> parse_degrees(std::string_view text);

// As the attribute or the CSS property writes it.
Matrix parse_transform(std::string_view text);
// Whether it is written as the attribute must be, so that parse_transform() guesses nothing.
bool is_sound_transform(std::string_view text);
std::string transform_text(const Matrix& matrix);

std::optional<Box> view_box_of(const Element& svg);
// As a browser works it out.
Size natural_size(const Element& svg);
// From its `viewBox`, if it has one, to a box of that size.
Matrix view_transform(const Element& element, Size size);
// What the element's percentages refer to.
Size viewport_of(const Element& element);
// From the element's own space to the picture's pixels at its natural size.
Matrix transform_to_root(const Element& element);

// Writes `x`, `y`, `width` and `height`.
void set_box(const Element& element, const Box& box);
// Without its own transform; empty for what is no shape.
Outline shape_of(const Element& element, Size viewport);
inline Outline shape_of(const Element& element) { return shape_of(element, viewport_of(element)); }
Outline reversed(const Outline& outline);

// Text has no shape here, but a generous box will do for an estimate.
enum class Lettering { unknown, guessed };
struct PlacedShape {
  Element element;
  Outline outline;
};
struct Shapes {
  std::vector<PlacedShape> all;
  bool complete = false;  // Not if it holds unknown text, or too much.
  std::size_t work = 0;   // In elements.
};
// Those that it is, holds or uses, without its own transform.
Shapes shapes_in(const Element& element, const Styles& styles, Lettering lettering = {});
// Nothing unless they are complete.
std::optional<Box> bounds_of(const Element& element, const Styles& styles, Lettering lettering = {});

}  // namespace cardlathe::svg
