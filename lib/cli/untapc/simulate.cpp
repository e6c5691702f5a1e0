#include "frontend/simulator/statistics/simulate.h"

#include <ostream>

#include "base/ordered_jobs.h"
#include "cli/untapc/project.h"
#include "cli/untapc/untapc.h"

namespace cardlathe::cli {
namespace {

constexpr int kMostJobs = 256;

struct SimulateOptions : ScenarioOptions {
  int games = 10'000;
  std::optional<int> jobs;
  bool json = false;
};

int simulate(const SimulateOptions& options, Context& context) {
  UntapProject project(options, context);
  const std::optional<ChosenTest> chosen = project.read_test(options, true);
  if (!chosen) return kExitErrors;
  const std::optional<std::vector<simulator::Measure>> measures =
      simulator::simulate(*chosen->scenario, chosen->test, options.games,
                          options.jobs.value_or(available_cores()), project.diagnostics());
  if (!measures) return kExitErrors;
  context.streams.out << (options.json ? measures_as_json(*measures)
                                       : measures_as_text(*measures, options.games));
  return kExitDone;
}

}  // namespace

Command untapc_simulate_command() {
  const auto options = std::make_shared<SimulateOptions>();
  return {
      "simulate",
      "Plays a scenario under many seeds, and averages what its `measure` steps find",
      {"untapc simulate hands.scenario.json --games 100000"},
      options->rows(
          "A scenario, or - for standard input",
          {within(1, simulator::kMaxGames, {"--games", "N", "How many to play (10000)", &options->games}),
           options->seed_row(),
           {"--json", "", "Print the results as JSON", &options->json},
           within(1, kMostJobs, {"-j,--jobs", "N", "Threads to use (one for each core)", &options->jobs})}),
      [options](Context& context) { return simulate(*options, context); }};
}

}  // namespace cardlathe::cli
