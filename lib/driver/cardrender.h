#pragma once

#include "driver/command.h"

namespace cardlathe::driver {

Program cardrender_program();

Command cardrender_calibrate_command();
Command cardrender_icons_command();

}  // namespace cardlathe::driver
