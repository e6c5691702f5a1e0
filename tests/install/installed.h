#pragma once

#include "support/support.h"

namespace cardlathe::test {

// A prefix that the build was installed into, and that was then moved.
const Path& installed();

// The output of a command that has to succeed.
std::string must_run(const std::string& command);

std::vector<cli::Program> programs();

}  // namespace cardlathe::test
