// Pages for a press. Cairo has no CMYK, and these need so little that they are written directly.
#pragma once

#include <set>
#include <string>

#include "output/page.h"

namespace cardlathe::output {

struct InkedPage {
  std::string content;  // It draws each picture by its id.
  std::set<std::string> images;
};

// Each face must be one StoredImage. Marks are drawn in K alone, and their text as outlines.
InkedPage write_inked_page(Page page);

}  // namespace cardlathe::output
