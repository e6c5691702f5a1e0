#include <ostream>

#include "cli/untapc/project.h"
#include "cli/untapc/untapc.h"
#include "frontend/simulator/script_check.h"
#include "frontend/untap/compile.h"
#include "frontend/untap/program_json.h"

namespace cardlathe::cli {
namespace {

struct BuildOptions : ScriptOptions {
  std::string script;
  std::string output = "-";
};

int build(const BuildOptions& options, Context& context) {
  UntapProject project(options, context);
  const std::optional<untap::Game> game = project.library().game(project.admit(options.game));
  const std::optional<Source> source = game ? project.read_script(options.script) : std::nullopt;
  const untap::ProgramRef program =
      source
          ? untap::compile(*source, *game, simulator::kind_of_script(options.script, *game, options.kind()),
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

}  // namespace

Command untapc_build_command() {
  const auto options = std::make_shared<BuildOptions>();
  return {"build",
          "Writes a script's lowered program as JSON",
          {"untapc build board.untap > board.json"},
          options->script_rows(
              {{.names = "SCRIPT",
                .help = "A script, or - for standard input",
                .target = &options->script,
                .required = true},
               {"-o,--output", "FILE", "Where to write it, instead of standard output", &options->output}}),
          [options](Context& context) { return build(*options, context); }};
}

}  // namespace cardlathe::cli
