// Checks the pictures that are embedded in an SVG.
#pragma once

#include "drawing/svg/tree/style.h"

namespace cardlathe::svg {

// Checks the picture at the element's `data:` address and labels it truly, since librsvg goes by the label.
// One that librsvg would draw otherwise than we do becomes a plain PNG. It returns the number of pixels, and
// does no more if they pass `room`.
Result<double> check_embedded_picture(const Element& element, const Styles& styles, double room);

// Turns each `<image>` of another SVG into that SVG's own elements, which librsvg draws sharp and the guard
// can check.
Status inline_nested_svgs(const Element& root);

}  // namespace cardlathe::svg
