// Parses Goblin text into a syntax tree.
#pragma once

#include "frontend/goblin/syntax/syntax.h"

namespace cardlathe::goblin {

// Reports only E001.
Syntax parse(Script script, Diagnostics& diagnostics);
// For a script that is one expression. Its one declaration is a property without a name.
Syntax parse_expression(Script script, Diagnostics& diagnostics);

}  // namespace cardlathe::goblin
