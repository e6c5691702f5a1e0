// Cairo hangs, aborts or draws nothing on extreme numbers, so none reaches it.
#pragma once

#include "base/result.h"
#include "scene/scene.h"

namespace cardlathe::layout {

constexpr double kMaxDistanceMm = 50'000;
constexpr double kMaxBlurMm = 100;
constexpr double kMaxDashes = 50'000;
// A shadow draws its node a second time, so each level doubles the work.
constexpr int kMaxShadowDepth = 5;

// `to_mm` maps the items' space onto the card.
Status check_limits(const scene::Items& items, const Matrix& to_mm);

}  // namespace cardlathe::layout
