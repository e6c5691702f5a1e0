// Rewrites what drawing programs export and librsvg would skip without a word, into forms that it draws.
#pragma once

#include "drawing/svg/tree/style.h"

namespace cardlathe::svg {

// Only the element itself; it may gain siblings before it.
Status rewrite_for_librsvg(Element element, SvgStyles& styles);
// How far `dominant-baseline` moves the element's text down, in ems.
double baseline_drop(const Element& text, const SvgStyles& styles);

}  // namespace cardlathe::svg
