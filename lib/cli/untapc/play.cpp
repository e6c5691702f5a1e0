#include "cli/untapc/project.h"
#include "cli/untapc/untapc.h"
#include "frontend/simulator/play/console.h"

namespace cardlathe::cli {
namespace {

int play(const ScenarioOptions& options, Context& context) {
  UntapProject project(options, context);
  if (options.scenario == "-")
    project.diagnostics().add(
        fatal(code::kUsage, "standard input is for the moves, so the scenario must be a file"));
  if (project.diagnostics().has_errors()) return kExitUsage;
  const bool played = simulator::play({project.admit(options.scenario), options.test, options.database,
                                       std::bind_front(&UntapProject::try_write, &project), options.force},
                                      context);
  return played ? kExitDone : kExitErrors;
}

}  // namespace

Command untapc_play_command() {
  const auto options = std::make_shared<ScenarioOptions>();
  return {"play",
          "Plays on from a scenario, one typed move a line, and saves the game as a test",
          {"untapc play opening.scenario.json", "untapc play opening.scenario.json --seed 7 < moves.txt"},
          options->rows("The scenario to go on from", {options->seed_row(), force_option(options->force)}),
          [options](Context& context) { return play(*options, context); }};
}

}  // namespace cardlathe::cli
