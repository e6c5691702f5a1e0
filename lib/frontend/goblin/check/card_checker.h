// Checks a Card block, and all the code that it reaches.
#pragma once

#include "frontend/goblin/check/template_checker.h"

namespace cardlathe::goblin {

// `filter` is the expression of `--where`, or null.
void check_card(const Node& card, const Expr* filter, Checking checking, Deck& deck);

// Each as text.
std::vector<Term> check_virtual_columns(const Sheet& sheet, ExpressionChecker& expressions);

}  // namespace cardlathe::goblin
