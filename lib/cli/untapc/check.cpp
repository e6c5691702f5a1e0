#include <ostream>

#include "base/strings.h"
#include "cli/untapc/project.h"
#include "cli/untapc/untapc.h"
#include "frontend/simulator/script_check.h"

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
  std::vector<Source> sources;
  for (const std::string& file : options.scripts) {
    if (std::optional<Source> source = project.read_script(file)) sources.push_back(std::move(*source));
  }
  const bool cards_too = options.scripts.empty() || !options.database.file.empty();
  const std::size_t checked =
      simulator::check_scripts(sources, options.kind(), cards_too, *game, project.library());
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
          options->script_rows({{"SCRIPT", "", "Scripts, or - for standard input", &options->scripts}}),
          [options](Context& context) { return check(*options, context); }};
}

}  // namespace cardlathe::cli
