// Parses Untap Script into a syntax tree. After a mistake it goes on at the next statement.
#pragma once

#include "frontend/untap/diagnose.h"
#include "frontend/untap/syntax.h"

namespace cardlathe::untap {

Syntax parse(const Source& source, Diagnostics& diagnostics);
// The one item is the expression.
Syntax parse_expression(const Source& source, Diagnostics& diagnostics);

}  // namespace cardlathe::untap
