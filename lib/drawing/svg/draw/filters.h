// librsvg runs filters on the pixels of the page, along their axes. So it cuts off what lies beyond the page,
// smears a turned blur, and spreads a shape by ten pixels at most. Here a document is changed, for one size,
// so that none of that shows.
#pragma once

#include <optional>
#include "drawing/assets/picture.h"

namespace cardlathe::svg {

// The attribute of a root that was put around the document.
constexpr const char* kPageMark = "data-page";

struct FittedSvg {
  std::string text;
  Box viewport;       // In the picture's own units. It may reach past the picture.
  double passes = 0;  // What the changes add; infinite if they pass a limit.
};

// `pixels` is the size of all of the picture. Nothing if it needs no change.
std::optional<FittedSvg> fit_filters(const assets::PictureInfo& picture, Size pixels);

}  // namespace cardlathe::svg
