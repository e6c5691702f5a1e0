// `lsp` and `fmt`, for both compilers.
#pragma once

#include "cli/command.h"

namespace cardlathe::cli {

Command tmplc_lsp_command();
Command tmplc_fmt_command();
Command untapc_lsp_command();
Command untapc_fmt_command();

}  // namespace cardlathe::cli
