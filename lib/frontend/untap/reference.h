// The language's tables as a Markdown page. docs/reference/untap-reference.md is a copy of it.
#pragma once

#include <string>

namespace cardlathe::untap {

std::string reference_page();

}  // namespace cardlathe::untap
