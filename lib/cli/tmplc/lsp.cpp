#include "cli/editor_commands.h"

namespace cardlathe::cli {

Command tmplc_lsp_command() {
  const auto settings = std::make_shared<ide::Settings>();
  return lsp_command("tmplc", settings,
                     {{"--assets", "DIR", "Where asset:NAME is found (default: assets beside the source)",
                       &settings->assets}},
                     ide::goblin_language);
}

}  // namespace cardlathe::cli
