// The commands of `tmplc` that write a project.
#pragma once

#include "driver/command.h"

namespace cardlathe::driver {

Command tmplc_new_command();
Command tmplc_unpack_command();

}  // namespace cardlathe::driver
