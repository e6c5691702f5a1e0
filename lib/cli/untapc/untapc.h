// The commands of `untapc`, and their flags.
#pragma once

#include "cli/command.h"

namespace cardlathe::cli {

Program untapc_program();

}  // namespace cardlathe::cli
