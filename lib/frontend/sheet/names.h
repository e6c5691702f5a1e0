// How headers and tab names are compared when they are not spelled exactly alike.
#pragma once

#include "frontend/sheet/sheet.h"

namespace cardlathe::sheet {

// Names match if their keys are equal and not empty.
std::string name_key(std::string_view name, Matching matching);

}  // namespace cardlathe::sheet
