// The commands of `tmplc` that write a project.
#pragma once

#include "cli/command.h"

namespace cardlathe::cli {

Command tmplc_new_command();
Command tmplc_add_command();
Command tmplc_unpack_command();

}  // namespace cardlathe::cli
