// How large an SVG document is once its references are followed. It errs on the large side, and so makes it
// safe for work.h to walk the document.
#pragma once

#include "drawing/svg/tree/style.h"

namespace cardlathe::svg {

// Fails on a document past the limits of guard.h, or whose references form a cycle. If `styles` cannot tell
// where filters apply, each filter step counts as a costly one.
Status check_cost(const Element& root, const Styles& styles);

}  // namespace cardlathe::svg
