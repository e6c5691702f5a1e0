// `lsp` and `fmt`, for both compilers.
#pragma once

#include "cli/command.h"
#include "tooling/ide/languages.h"

namespace cardlathe::cli {

Command tmplc_lsp_command();
Command lsp_command(const std::string& program, const std::shared_ptr<ide::Settings>& settings,
                    std::vector<Option> options, std::unique_ptr<ide::Language> (*language)(ide::Settings));

Command tmplc_fmt_command();
Command untapc_lsp_command();
Command untapc_fmt_command();

}  // namespace cardlathe::cli
