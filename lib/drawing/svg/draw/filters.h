// Adapts an SVG's filters to the size that it is drawn at. librsvg runs filters on the page's pixels, along
// their axes, so it would cut off what lies beyond the page, smear a turned blur, and spread a shape by ten
// pixels at most.
#pragma once

#include <optional>
#include "drawing/svg/svg.h"

namespace cardlathe::svg {

// The attribute of a root that was put around the document.
constexpr const char* kPageMark = "data-page";

struct Fitted {
  std::string text;
  Box viewport;       // In the picture's own units. It may reach past the picture.
  double passes = 0;  // What the changes add; infinite if they pass a limit.
};

// `pixels` is the size of all of the picture. Nothing if it needs no change.
std::optional<Fitted> fit_filters(const assets::PictureInfo& picture, Size pixels);

}  // namespace cardlathe::svg
