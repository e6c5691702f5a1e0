#pragma once

#include "driver/command.h"

namespace cardlathe::driver {

Program cardrender_program();

}  // namespace cardlathe::driver
