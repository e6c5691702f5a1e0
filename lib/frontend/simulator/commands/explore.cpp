#include <ostream>

#include "base/strings.h"
#include "frontend/simulator/commands/commands.h"
#include "frontend/simulator/scenario/explore.h"
#include "frontend/simulator/scenario/scenario_writer.h"
#include "frontend/untap/codes.h"

namespace cardlathe::simulator {
namespace {

void report(const Discovery& discovery, const std::string& scenario, std::string hint,
            Diagnostics& diagnostics) {
  const Record& refusal = discovery.refusal;
  const int line = refusal.number("line");
  diagnostics
      .error(code_text(untap::Code::explored_refusal),
             {.file = line > 0 ? refusal.text("file") : scenario, .line = line}, "`{}` after {}: {}",
             refusal.text("code"), counted(discovery.test.steps.size() - 1, "step"), refusal.text("message"))
      .hint = std::move(hint);
}

}  // namespace

int run_explore(const ExploreOptions& options, Project& project) {
  Context& context = project.context();
  if (options.steps < 0) project.diagnostics().add(fatal(code::kUsage, "--steps cannot be negative"));
  if (project.diagnostics().has_errors()) return kExitUsage;
  const std::optional<ChosenTest> chosen = project.read_test(options, false);
  if (!chosen) return kExitErrors;
  ProgressBar progress(context, "step");
  const std::vector<Discovery> discoveries =
      explore(*chosen->scenario, chosen->test, options.seed, options.steps, progress);
  const auto text_of = [&](const Discovery& discovery, const Path& folder) {
    return write_scenario(*chosen->scenario, discovery.test, folder, Outside::copied, project.library()).text;
  };
  const Path path = options.scenario;
  const std::string name = path.filename().string();
  int number = 0;
  for (const Discovery& discovery : discoveries) {
    std::string hint = "give -o DIR to get a scenario for each";
    ++number;
    if (!options.output.empty()) {
      const Path file =
          Path(options.output) / fmt::format("{}-{}-{}.scenario.json", name.substr(0, name.find('.')), number,
                                             discovery.refusal.text("code"));
      project.write(file, text_of(discovery, options.output));
      hint = fmt::format("`{}` reproduces it", file.string());
    } else if (number == 1) {
      context.streams.out << text_of(discovery, path.parent_path());
      hint = fmt::format("the scenario on standard output reproduces it, when saved beside `{}`", name);
    }
    report(discovery, options.scenario, std::move(hint), project.diagnostics());
  }
  if (context.interactive() && discoveries.empty())
    context.streams.err << fmt::format("no cap or refusal in {}\n", counted(options.steps, "step"));
  return kExitDone;
}

}  // namespace cardlathe::simulator
