// How shapes and text are coloured.
#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "base/compositing.h"
#include "base/geometry.h"
#include "base/words.h"

namespace cardlathe::ir {

using base::Blend;
using base::GradientStop;
using base::Scaling;
using base::Shadow;
using base::TintMode;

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

}  // namespace cardlathe::ir
