// Tokens to a tree. After a mistake it goes on at the next statement.
#pragma once

#include "frontend/untap/findings.h"
#include "frontend/untap/syntax.h"

namespace cardlathe::untap {

Syntax parse(std::string_view text, Findings& findings);
// The one item is the expression.
Syntax parse_expression(std::string_view text, Findings& findings);

}  // namespace cardlathe::untap
