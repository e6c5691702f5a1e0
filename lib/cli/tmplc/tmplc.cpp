#include "cli/tmplc/tmplc.h"

#include "cli/editor_commands.h"
#include "cli/explain.h"
#include "cli/tmplc/scaffold_commands.h"

namespace cardlathe::cli {

Program tmplc_program() {
  return {"tmplc",
          "Compiles card templates and their data",
          {tmplc_check_command(), tmplc_build_command(), tmplc_data_command(), tmplc_stats_command(),
           tmplc_new_command(), tmplc_add_command(), tmplc_unpack_command(), tmplc_fmt_command(),
           tmplc_lsp_command(), explain_command("tmplc", "E002")}};
}

}  // namespace cardlathe::cli
