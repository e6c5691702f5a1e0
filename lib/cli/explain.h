// `explain CODE`, which all three tools have.
#pragma once

#include "cli/command.h"

namespace cardlathe::cli {

// Every program explains every code. `example` is one of its own, for the help.
Command explain_command(const std::string& program, const std::string& example);

}  // namespace cardlathe::cli
