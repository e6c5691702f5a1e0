#include <ostream>

#include "base/strings.h"
#include "frontend/simulator/commands/commands.h"
#include "frontend/simulator/script_check.h"
#include "frontend/untap/compile.h"
#include "frontend/untap/program_json.h"

namespace cardlathe::simulator {

int run_check(const CheckOptions& options, Project& project) {
  Context& context = project.context();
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
  const std::size_t checked = check_scripts(sources, options.kind(), cards_too, *game, project.library());
  project.report();
  if (context.interactive()) {
    context.streams.err << fmt::format("{}, {}, {}\n", counted(checked, "script"),
                                       counted(context.reporter.errors(), "error"),
                                       counted(context.reporter.warnings(), "warning"));
  }
  return kExitDone;
}

int run_build(const BuildOptions& options, Project& project) {
  Context& context = project.context();
  const std::optional<untap::Game> game = project.library().game(project.admit(options.game));
  const std::optional<Source> source = game ? project.read_script(options.script) : std::nullopt;
  const untap::ProgramRef program =
      source ? untap::compile(*source, *game, kind_of_script(options.script, *game, options.kind()),
                              project.diagnostics())
             : nullptr;
  if (!program || project.diagnostics().has_errors()) return kExitErrors;
  if (options.output == "-") {
    context.streams.out << untap::write_program(*program);
  } else {
    project.write(options.output, untap::write_program(*program));
  }
  return kExitDone;
}

}  // namespace cardlathe::simulator
