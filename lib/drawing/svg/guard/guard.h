// The limits on an SVG. A small file can make librsvg crash, hang or exhaust memory, so it sees only
// documents that inspect() has parsed, checked and written out again.
#pragma once

#include <string_view>

#include "drawing/svg/svg.h"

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
// As work.h counts them, and times the megapixels drawn.
constexpr double kMaxSvgPasses = 20'000;
constexpr double kMaxSvgMegapixelPasses = 100'000;
// What one pattern or filter may hold in memory, in areas of the picture.
constexpr double kMaxSvgLayers = 100;

// As inspect(), even if the scene could say all of it.
Result<assets::PictureInfo> inspect_for_librsvg(std::string_view text);

// The first character that the fonts which librsvg sees cannot draw.
std::optional<char32_t> first_missing_letter(std::string_view text);

}  // namespace cardlathe::svg
