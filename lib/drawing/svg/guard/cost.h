// How large an SVG document is once its references are followed. It errs on the large side, taking any
// selector to match that might, and so makes it safe for svg_work.h to walk the document in earnest.
#pragma once

#include "drawing/svg/tree/document.h"

namespace cardlathe::svg {

// Fails on a document past the limits of svg_guard.h, or whose references form a cycle. Unless
// the work of its filters is `estimated` too, each step counts as a costly one.
Status check_svg_cost(const pugi::xml_node& root, bool estimated);

}  // namespace cardlathe::svg
