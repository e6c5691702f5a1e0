// Paints that drawing programs export and librsvg lacks, rebuilt from plain shapes. Each function
// returns how many elements it added.
#pragma once

#include "drawing/svg/tree/style.h"

namespace cardlathe::svg {

// The attribute of a group of tiles. Only pixels show them without seams.
constexpr const char* kMosaicMark = "data-mosaic";

// Figma writes angular gradients and background blurs as HTML in a `foreignObject`, which this replaces.
std::size_t rewrite_html_paint(Element object, SvgStyles& styles);
// Inkscape's `meshgradient`, where it is the element's fill or stroke, becomes a pattern.
std::size_t rewrite_mesh_paint(const Element& element, SvgStyles& styles);

}  // namespace cardlathe::svg
