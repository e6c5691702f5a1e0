// The commands of `untapc`, and what they share.
#pragma once

#include "cli/command.h"

namespace cardlathe::cli {

Program untapc_program();

Command untapc_check_command();
Command untapc_build_command();
Command untapc_run_command();
Command untapc_test_command();
Command untapc_play_command();
Command untapc_simulate_command();
Command untapc_explore_command();
Command untapc_reference_command();

}  // namespace cardlathe::cli
