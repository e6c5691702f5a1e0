// What `--help` prints. The parser's own layout differs between its releases, and some break the examples.
#pragma once

#include "cli/command.h"

namespace cardlathe::cli {

// The page of a command without a name also lists the program's commands.
std::string help_page(const Program& program, const Command& command);

}  // namespace cardlathe::cli
