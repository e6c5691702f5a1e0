#include "cli/untapc/untapc.h"

#include <ostream>

#include "cli/editor_commands.h"
#include "cli/explain.h"
#include "cli/jobs_option.h"
#include "frontend/simulator/commands/commands.h"
#include "frontend/simulator/statistics/simulate.h"
#include "frontend/untap/reference.h"
#include "output/folder/single_file.h"

namespace cardlathe::cli {
namespace {

// `own` comes first.
std::vector<Option> project_rows(simulator::ProjectOptions& options, std::vector<Option> own) {
  own.push_back({"--database", "FILE", "The card database, as CSV, XLSX or ODS, instead of the game's",
                 &options.database.file});
  own.push_back({"--tab", "NAME", "The workbook's tab that holds it", &options.database.tab});
  own.push_back({"--encoding", "NAME", "Its encoding, if it is a CSV file that is not UTF-8",
                 &options.database.encoding});
  own.push_back({"--root", "DIR", "A folder that paths inside the files may lead into", &options.root});
  const auto names_an_output = [](const Option& row) {
    return row.names.ends_with("--output") || row.names == "--junit";
  };
  if (std::ranges::any_of(own, names_an_output)) own.push_back(force_option(options.force));
  return own;
}

std::vector<Option> script_rows(simulator::ScriptOptions& options, std::vector<Option> own) {
  own.push_back({"--card", "", "It is a card's script, not a board helper's", &options.card});
  own.push_back({"--game", "FILE", "The game's zones and meta fields, as JSON", &options.game});
  return project_rows(options, std::move(own));
}

std::vector<Option> scenario_rows(simulator::ScenarioOptions& options, std::string help,
                                  const std::vector<Option>& own) {
  return project_rows(
      options,
      joined({{{.names = "SCENARIO", .help = std::move(help), .target = &options.scenario, .required = true}},
              own,
              {{"--test", "NAME", "Which of the scenario's tests to take", &options.test.name}}}));
}

Option seed_row(simulator::ScenarioOptions& options) {
  return {"--seed", "N", "Chooses the shuffles and dice, instead of the scenario's", &options.test.seed};
}

template <class Options>
std::function<int(Context&)> in_project(std::shared_ptr<Options> options,
                                        int (*run)(const Options&, simulator::Project&)) {
  return [options = std::move(options), run](Context& context) {
    simulator::Project project(*options, context, [&](const Path& file, std::string_view bytes) {
      folder::SingleFile output(folder::followed(file), context.files, options->force);
      return output.finish(output.append(bytes));
    });
    return run(*options, project);
  };
}

Command check_command() {
  const auto options = std::make_shared<simulator::CheckOptions>();
  return {"check",
          "Reports what is wrong with scripts, or with the script of every card in a database",
          {"untapc check board.untap", "untapc check --card dragon.untap --game game.json",
           "untapc check --database Cards.csv"},
          script_rows(*options, {{"SCRIPT", "", "Scripts, or - for standard input", &options->scripts}}),
          in_project(options, simulator::run_check)};
}

Command build_command() {
  const auto options = std::make_shared<simulator::BuildOptions>();
  return {"build",
          "Writes a script's compiled program as JSON",
          {"untapc build board.untap > board.json"},
          script_rows(*options, {{.names = "SCRIPT",
                                  .help = "A script, or - for standard input",
                                  .target = &options->script,
                                  .required = true},
                                 {"-o,--output", "FILE", "Where to write it, instead of standard output",
                                  &options->output}}),
          in_project(options, simulator::run_build)};
}

Command run_command() {
  const auto options = std::make_shared<simulator::RunOptions>();
  return {
      "run",
      "Plays a scenario, and prints its trace or draws its table",
      {"untapc run opening.scenario.json --pretty", "untapc run opening.scenario.json --inspect golem",
       "untapc run opening.scenario.json --table --faces deck.jsonl | cardrender - -o table.png"},
      scenario_rows(
          *options, "A scenario, or - for standard input",
          {{"--pretty", "", "Prints the trace as a log for people", &options->pretty},
           {"--only", "WHAT", "Traces only a type of record, or what concerns a player, a helper or a card",
            &options->only},
           seed_row(*options),
           {"--inspect", "WHAT", "Prints every read of a card's id, a box's title, me, turn, game or zones",
            &options->inspect},
           {"--as", "PLAYER", "Whose scripts --inspect reads as", &options->player},
           {"--table", "", "Writes the final table as IR, for cardrender", &options->table},
           {"--faces", "FILE", "The deck's IR, for the faces of the cards; - for standard input",
            &options->faces}}),
      in_project(options, simulator::run_scenario)};
}

Command test_command() {
  const auto options = std::make_shared<simulator::TestOptions>();
  return {
      "test",
      "Plays scenarios, and says which of them fail",
      {"untapc test", "untapc test scenarios/ --root . --coverage --junit results.xml"},
      project_rows(*options,
                   {{"PATH", "", "Scenarios, or folders of *.scenario.json; by default, the working folder",
                     &options->paths},
                    {"--junit", "FILE", "Also writes the results as JUnit XML", &options->junit},
                    {"--coverage", "", "Lists the handlers and branches that no scenario reached",
                     &options->coverage}}),
      in_project(options, simulator::run_test_files)};
}

Command play_command() {
  const auto options = std::make_shared<simulator::ScenarioOptions>();
  return {"play",
          "Plays on from a scenario, one typed move a line, and saves the game as a test",
          {"untapc play opening.scenario.json", "untapc play opening.scenario.json --seed 7 < moves.txt"},
          scenario_rows(*options, "The scenario to go on from",
                        {seed_row(*options), force_option(options->force)}),
          in_project(options, simulator::run_play)};
}

Command simulate_command() {
  const auto options = std::make_shared<simulator::SimulateOptions>();
  return {"simulate",
          "Plays a scenario under many seeds, and averages what its `measure` steps find",
          {"untapc simulate hands.scenario.json --games 100000"},
          scenario_rows(
              *options, "A scenario, or - for standard input",
              {within(1, simulator::kMaxGames, {"--games", "N", "How many to play (10000)", &options->games}),
               seed_row(*options),
               {"--json", "", "Prints the results as JSON", &options->json},
               jobs_option(options->jobs)}),
          in_project(options, simulator::run_simulate)};
}

Command explore_command() {
  const auto options = std::make_shared<simulator::ExploreOptions>();
  return {"explore",
          "Plays on at random, and gives a short scenario for each cap or refusal that it meets",
          {"untapc explore opening.scenario.json --seed 7 --steps 5000 > found.scenario.json"},
          scenario_rows(
              *options, "The scenario to go on from",
              {{"--seed", "N", "Chooses the moves (0)", &options->seed},
               {"--steps", "N", "How many to play (1000)", &options->steps},
               {"-o,--output", "DIR", "Writes a scenario for each, rather than the first to standard output",
                &options->output}}),
          in_project(options, simulator::run_explore)};
}

Command reference_command() {
  return {"reference",
          "Prints every handler, read, effect and diagnostic code, as Markdown",
          {"untapc reference | less"},
          {},
          [](Context& context) {
            context.streams.out << untap::reference_page();
            return kExitDone;
          }};
}

}  // namespace

Program untapc_program() {
  return {"untapc",
          "Checks, runs and tests Untap Script without a browser",
          {check_command(), build_command(), run_command(), test_command(), play_command(),
           simulate_command(), explore_command(), reference_command(), untapc_fmt_command(),
           untapc_lsp_command(), explain_command("untapc", "U201")}};
}

}  // namespace cardlathe::cli
