#pragma once

#include "drawing/svg/tree/style.h"

namespace cardlathe::svg {

// librsvg skips the groups in a `clipPath`, and lets shapes that wind opposite ways cancel out. Such a clip
// becomes one path. It returns the work that this took, in elements.
std::size_t rewrite_clip_path(Element clip, const SvgStyles& styles);

}  // namespace cardlathe::svg
