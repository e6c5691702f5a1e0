// Warns, as a project is made, of characters in its sheet that no font has.
#pragma once

#include "drawing/assets/font.h"
#include "tooling/scaffold/fields.h"

namespace cardlathe::scaffold {

// A warning at the first cell on a card with a character that neither a bundled font nor `own`, if any, has.
void check_coverage(const sheet::Sheet& sheet, const std::vector<Field>& fields, const assets::Font* own,
                    Diagnostics& diagnostics);

}  // namespace cardlathe::scaffold
