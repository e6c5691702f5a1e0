// librsvg can be made to crash, hang or exhaust memory by a small file, so it sees only documents that were
// parsed, checked against limits and written out again here.
#pragma once

#include <string_view>

#include "assets/picture.h"

namespace cardlathe::assets {

constexpr std::size_t kMaxSvgBytes = 64 << 20;
// Of elements and references together.
constexpr int kMaxSvgDepth = 120;
// Each counts as often as references repeat it.
constexpr double kMaxSvgElements = 400'000;
constexpr double kMaxSvgFilterSteps = 2'000;

// What cannot be drawn faithfully is refused, never dropped.
Result<PictureInfo> inspect_svg(std::string_view text);

}  // namespace cardlathe::assets
