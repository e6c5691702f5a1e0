// Ways of laying colour down, which mean the same in the IR and in the scene.
#pragma once

#include "base/color.h"
#include "base/words.h"

namespace cardlathe::inline base {

struct GradientStop {
  double offset = 0;
  Color color;

  bool operator==(const GradientStop&) const = default;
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
// `blurred` keeps only the broad colours.
enum class Scaling { smooth, pixel, blurred };
constexpr auto words_of(Scaling) { return words("smooth", "pixel", "blurred"); }

}  // namespace cardlathe::inline base
