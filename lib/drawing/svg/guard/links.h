// Refuses an SVG's references to other documents. librsvg would load a `data:` address wherever it found one,
// unchecked.
#pragma once

#include "drawing/svg/tree/style.h"

namespace cardlathe::svg {

// Fails if the element refers to anything outside the document, other than a picture that it embeds.
Status check_references(Element element, const Styles& styles);

// Why a link to this address is refused.
Failure leads_outside(std::string_view address);

}  // namespace cardlathe::svg
