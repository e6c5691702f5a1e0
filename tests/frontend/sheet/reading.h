// Reads a sheet and shows the outcome as one string, so that a test is one comparison.
#pragma once

#include "frontend/sheet/sheet.h"

namespace cardlathe::test {

sheet::Request columns(const std::vector<std::string>& names);
// Throws the messages if it does not read.
sheet::Sheet read_good(std::string bytes, const sheet::Request& request);
// Each row as `[a|b]`, or else each diagnostic as `CODE line:column message`.
std::string outcome(std::string bytes, const sheet::Request& request);

}  // namespace cardlathe::test
