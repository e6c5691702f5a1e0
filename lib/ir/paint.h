// How shapes and text are coloured.
#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "base/color.h"
#include "base/geometry.h"
#include "base/words.h"

namespace cardlathe::ir {

struct GradientStop {
  double offset = 0;
  Color color;

  bool operator==(const GradientStop&) const = default;
};

enum class GradientKind { linear, radial };
constexpr auto words_of(GradientKind) { return words("linear", "radial"); }

// Laid across the node's box. A radial one runs from the centre out to the ellipse that touches the sides.
struct Gradient {
  GradientKind kind = GradientKind::linear;
  std::vector<GradientStop> stops;
  std::optional<double>
      angle;         // Degrees: 0 runs right, 90 down, from corner to corner. Replaces `from` and `to`.
  Point from{0, 0};  // Fractions of the box.
  Point to{1, 0};

  bool operator==(const Gradient&) const = default;
};

struct NoPaint {
  bool operator==(const NoPaint&) const = default;
};

using Paint = std::variant<NoPaint, Color, Gradient>;

// Centred on the outline, with round joins. On text it lies behind the fill.
struct Stroke {
  Paint paint;
  double width = 0.1;
  double dash = 0;  // The length of a dash and of a gap; 0 is a solid line.
};

// The node's alpha in `color`, moved, blurred with a standard deviation of `blur` / 2, and drawn beneath.
struct Shadow {
  Color color;
  double x = 0.1;
  double y = 0.1;
  double blur = 0;

  bool operator==(const Shadow&) const = default;
};

enum class Blend { normal, multiply, screen, overlay, darken, lighten, soft_light };
constexpr auto words_of(Blend) {
  return words("normal", "multiply", "screen", "overlay", "darken", "lighten", "soft_light");
}

// How a colour changes a picture.
enum class TintMode {
  multiply,       // Each channel is multiplied.
  luminance,      // Mid grey becomes the colour; black and white stay.
  solid,          // Only the picture's alpha is kept.
  current_color,  // An SVG's `currentColor`; other pictures are unchanged.
};
constexpr auto words_of(TintMode) { return words("multiply", "luminance", "solid", "current_color"); }

// `pixel` takes the nearest pixel when enlarging and the average when reducing; `smooth` is Lanczos3.
enum class Scaling { smooth, pixel };
constexpr auto words_of(Scaling) { return words("smooth", "pixel"); }

}  // namespace cardlathe::ir
