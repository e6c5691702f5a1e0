// Rewrites what drawing programs export and librsvg would skip without a word, into forms that it draws.
#pragma once

#include "drawing/svg/tree/style.h"

namespace cardlathe::svg {

// Only the element itself; it may gain siblings before it.
Status rewrite_for_librsvg(Element element, Styles& styles);
// Whether `var(--name)` works in that property.
bool resolves_variables_in(std::string_view property);
// How far `dominant-baseline` moves the element's text down, in ems.
double baseline_drop(const Element& text, const Styles& styles);

// librsvg skips the groups in a `clipPath`, and lets shapes that wind opposite ways cancel out. Such a clip
// becomes one path. It returns the work that this took, in elements.
std::size_t rewrite_clip_path(Element clip, const Styles& styles);

// The attribute of a group of tiles. Only pixels show them without seams.
constexpr const char* kMosaicMark = "data-mosaic";

// The next two rebuild paints that librsvg lacks from plain shapes, and return how many elements they added.
// Figma writes angular gradients and background blurs as HTML in a `foreignObject`, which this replaces.
std::size_t rewrite_html_paint(Element object, Styles& styles);
// Inkscape's `meshgradient`, where it is the element's fill or stroke, becomes a pattern.
std::size_t rewrite_mesh_paint(const Element& element, Styles& styles);

}  // namespace cardlathe::svg
