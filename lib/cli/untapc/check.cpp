#include <ostream>

#include "base/strings.h"
#include "cli/untapc/project.h"
#include "cli/untapc/untapc.h"
#include "frontend/untap/compile.h"

namespace cardlathe::cli {
namespace {

struct CheckOptions : ScriptOptions {
  std::vector<std::string> scripts;
};

int check(const CheckOptions& options, Context& context) {
  UntapProject project(options, context);
  if (options.scripts.empty() && options.game.empty() && options.database.file.empty()) {
    project.diagnostics().add(
        fatal(code::kUsage, "nothing to check", "name a script, or give --database or --game"));
    return kExitUsage;
  }
  const std::optional<untap::Game> game = project.library().game(project.admit(options.game));
  if (!game) return kExitErrors;
  std::size_t checked = options.scripts.size();
  for (const std::string& file : options.scripts) {
    if (const std::optional<Source> source = project.read_script(file))
      untap::check_script(*source, *game, options.kind(), project.diagnostics());
  }
  if (options.scripts.empty() || !options.database.file.empty()) {
    checked += std::ranges::count_if(game->cards,
                                     [](const untap::CardEntry& card) { return card.script.has_value(); });
    project.library().catalog(*game);
  }
  project.report();
  if (context.interactive()) {
    context.streams.err << fmt::format("{}, {}, {}\n", counted(checked, "script"),
                                       counted(context.reporter.errors(), "error"),
                                       counted(context.reporter.warnings(), "warning"));
  }
  return kExitDone;
}

}  // namespace

Command untapc_check_command() {
  const auto options = std::make_shared<CheckOptions>();
  return {"check",
          "Reports what is wrong with scripts, or with the script of every card in a database",
          {"untapc check board.untap", "untapc check --card dragon.untap --game game.json",
           "untapc check --database Cards.csv"},
          options->rows({{"SCRIPT", "", "Scripts, or - for standard input", &options->scripts}}),
          [options](Context& context) { return check(*options, context); }};
}

}  // namespace cardlathe::cli
