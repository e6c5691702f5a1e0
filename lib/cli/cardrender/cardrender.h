// The commands of `cardrender`.
#pragma once

#include "cli/command.h"

namespace cardlathe::cli {

Program cardrender_program();

Command cardrender_calibrate_command();
Command cardrender_icons_command();
Command cardrender_preview_command();

}  // namespace cardlathe::cli
