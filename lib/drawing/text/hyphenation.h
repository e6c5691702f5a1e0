// Where words may be hyphenated, by a libhyphen pattern file.
#pragma once

#include "drawing/text/shape.h"

namespace cardlathe::text {

// Adds breaks inside the words of `shaped`. A word that holds a soft hyphen keeps its author's breaks.
Status hyphenate(ShapedText& shaped, const ir::Resource& file);

}  // namespace cardlathe::text
