// `Font:` and `Icons:` blocks, which name files.
#pragma once

#include "frontend/goblin/check/template_checker.h"

namespace cardlathe::goblin {

// Each adds what is declared to the resources.
void declare_fonts(Checking checking);
void declare_icon_sets(Checking checking);

}  // namespace cardlathe::goblin
