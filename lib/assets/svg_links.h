// librsvg would load a `data:` address wherever it found one, as a document that no guard has seen.
#pragma once

#include "assets/svg_style.h"

namespace cardlathe::assets {

// Fails if the element refers to anything outside the document, other than a picture that it embeds.
Status check_references(Element element, const SvgStyles& styles);

}  // namespace cardlathe::assets
