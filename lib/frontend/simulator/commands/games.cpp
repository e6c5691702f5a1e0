#include <ostream>

#include "base/platform.h"
#include "frontend/simulator/commands/commands.h"
#include "frontend/simulator/play/console.h"
#include "frontend/simulator/statistics/simulate.h"

namespace cardlathe::simulator {

int run_play(const ScenarioOptions& options, Project& project) {
  Context& context = project.context();
  if (options.scenario == "-")
    project.diagnostics().add(
        fatal(code::kUsage, "standard input is for the moves, so the scenario must be a file"));
  if (project.diagnostics().has_errors()) return kExitUsage;
  const bool played =
      play({project.admit(options.scenario), options.test, options.database, project.saver(), options.force},
           context);
  return played ? kExitDone : kExitErrors;
}

int run_simulate(const SimulateOptions& options, Project& project) {
  Context& context = project.context();
  const std::optional<ChosenTest> chosen = project.read_test(options, true);
  if (!chosen) return kExitErrors;
  ProgressBar progress(context, "game");
  const std::optional<std::vector<Measure>> measures =
      simulate(*chosen->scenario, chosen->test, options.games, options.jobs.value_or(available_cores()),
               progress, project.diagnostics());
  if (!measures) return kExitErrors;
  context.streams.out << (options.json ? measures_as_json(*measures)
                                       : measures_as_text(*measures, options.games));
  return kExitDone;
}

}  // namespace cardlathe::simulator
