// librsvg can be made to crash, hang or exhaust memory by a small file, so it sees only documents that were
// parsed, checked against limits and written out again here.
#pragma once

#include <string_view>

#include "drawing/assets/picture.h"

namespace cardlathe::svg {

constexpr std::size_t kMaxSvgBytes = 64 << 20;
// Of elements and references together.
constexpr int kMaxSvgDepth = 120;
constexpr int kMaxSvgAttributes = 500;
// Of SVGs that show others as pictures.
constexpr int kMaxSvgNesting = 8;
// Each counts as often as references repeat it.
constexpr double kMaxSvgElements = 400'000;
constexpr double kMaxSvgFilterSteps = 20'000;
// Selectors times elements.
constexpr double kMaxSvgStyleMatches = 100e6;
constexpr double kMaxSvgEmbeddedPixels = 50e6;
// As svg_work.h counts them, and times the megapixels drawn.
constexpr double kMaxSvgPasses = 20'000;
constexpr double kMaxSvgMegapixelPasses = 100'000;
// What one pattern or filter may hold in memory, in areas of the picture.
constexpr double kMaxSvgLayers = 100;

// The first character that the fonts which librsvg sees cannot draw.
std::optional<char32_t> first_missing_letter(std::string_view text);

// What librsvg would leave out is rewritten, or else refused.
Result<assets::PictureInfo> inspect_svg(std::string_view text);

}  // namespace cardlathe::svg
