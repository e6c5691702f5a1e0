// Tells whether a paint hides all that lies beneath it.
#pragma once

#include <algorithm>

#include "drawing/scene/scene.h"

namespace cardlathe::scene {

inline bool is_opaque(const Paint& paint) {
  const auto* color = std::get_if<Color>(&paint);
  return color != nullptr ? color->a == 255
                          : std::ranges::all_of(std::get<Gradient>(paint).stops,
                                                [](const GradientStop& stop) { return stop.color.a == 255; });
}

}  // namespace cardlathe::scene
