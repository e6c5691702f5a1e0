#include "cli/untapc/untapc.h"

#include "cli/editor_commands.h"
#include "cli/explain.h"

namespace cardlathe::cli {

Program untapc_program() {
  return {
      "untapc",
      "Checks, runs and tests Untap Script without a browser",
      {untapc_check_command(), untapc_build_command(), untapc_run_command(), untapc_test_command(),
       untapc_play_command(), untapc_simulate_command(), untapc_explore_command(), untapc_reference_command(),
       untapc_fmt_command(), untapc_lsp_command(), explain_command("untapc", "U201")}};
}

}  // namespace cardlathe::cli
