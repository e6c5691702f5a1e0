#include <ostream>
#include <sstream>

#include "base/read_input.h"
#include "cli/untapc/project.h"
#include "cli/untapc/untapc.h"
#include "frontend/simulator/picture/picture.h"
#include "frontend/simulator/scenario/reports.h"
#include "frontend/simulator/scenario/session.h"
#include "frontend/simulator/scenario/trace_filter.h"
#include "ir/reader.h"
#include "ir/writer.h"

namespace cardlathe::cli {
namespace {

constexpr std::size_t kFlushBytes = 1 << 16;

struct RunOptions : ScenarioOptions {
  std::vector<std::string> only;
  bool pretty = false;
  std::vector<std::string> inspect;
  std::string player;
  bool table = false;
  std::string faces;

  bool traces() const { return pretty || (inspect.empty() && !table); }
};

const char* misuse(const RunOptions& options) {
  if (options.table && (options.pretty || !options.inspect.empty()))
    return "--table writes IR, so it cannot go with --pretty or --inspect";
  if (!options.traces() && !options.only.empty()) return "--only needs a trace, as with --pretty";
  if (!options.table && !options.faces.empty()) return "--faces needs --table";
  return options.inspect.empty() && !options.player.empty() ? "--as needs --inspect" : nullptr;
}

void print_reads(const RunOptions& options, simulator::Table& table, std::string& out,
                 Diagnostics& diagnostics) {
  simulator::Seat* seat = table.find_seat(options.player);
  if (seat == nullptr && !options.player.empty()) {
    diagnostics.add(fatal(code::kUsage, fmt::format("there is no player `{}`", options.player)));
    return;
  }
  for (const std::string& what : options.inspect) {
    const Result<std::string> reads = simulator::inspect(table, seat, what);
    if (!reads) {
      diagnostics.add(fatal(code::kUsage, reads.error().message));
    } else {
      out += (options.pretty || &what != options.inspect.data() ? "\n" : "") + *reads;
    }
  }
}

void draw(const RunOptions& options, simulator::Table& table, UntapProject& project, Context& context) {
  simulator::Faces faces(table);
  if (options.faces == "-") {
    ir::read(context.streams.in, {"<stdin>"}, context.files, faces);
  } else if (!options.faces.empty()) {
    std::optional<std::string> text =
        read_input(project.admit(options.faces), context.files, project.diagnostics());
    if (!text) return;
    std::istringstream in(std::move(*text));
    // What a shell hands over for `<(command)` is as much the user's own as standard input.
    const bool is_file = context.files.exists(options.faces);
    ir::read(
        in,
        {options.faces, is_file ? std::optional(real_path(Path(options.faces).parent_path())) : std::nullopt},
        context.files, faces);
  }
  for (const Diagnostic& problem : faces.problems()) project.diagnostics().add(problem);
  if (!faces.problems().empty()) return;
  if (!options.faces.empty() && !table.cards.empty() && faces.sample() == nullptr) {
    project.diagnostics()
        .warning(code_text(untap::Code::no_faces), {.file = options.faces},
                 "no face of this deck has the title of a card on the table")
        .hint = "a face is found by the card's `name:`, or by a column `title` or `name`";
  }
  simulator::draw_table(table, faces, *ir::make_writer(context.streams.out, false));
}

int run(const RunOptions& options, Context& context) {
  UntapProject project(options, context);
  if (const char* problem = misuse(options)) project.diagnostics().add(fatal(code::kUsage, problem));
  if (project.diagnostics().has_errors()) return kExitUsage;
  const std::optional<ChosenTest> chosen = project.read_test(options, true);
  if (!chosen) return kExitErrors;
  Result<simulator::TraceFilter, Diagnostic> filter =
      simulator::TraceFilter::of(options.only, chosen->test.cast);
  if (!succeeded(filter, project.diagnostics())) return kExitUsage;

  std::string out;
  const simulator::Observer print = [&](const simulator::Record& record) {
    if (!filter->keeps(record)) return;
    (options.pretty ? simulator::append_pretty : simulator::append_record)(out, record);
    if (out.size() < kFlushBytes) return;
    context.streams.out << out;
    out.clear();
  };
  simulator::Session session(*chosen->scenario, chosen->test, {options.traces() ? print : nullptr});
  for (Diagnostic& failure : session.play()) project.diagnostics().add(std::move(failure));
  if (options.traces()) print(simulator::final_record(session.table()));
  print_reads(options, session.table(), out, project.diagnostics());
  context.streams.out << out << std::flush;
  if (options.table) draw(options, session.table(), project, context);
  return kExitDone;
}

}  // namespace

Command untapc_run_command() {
  const auto options = std::make_shared<RunOptions>();
  return {"run",
          "Plays a scenario, and prints its trace or draws its table",
          {"untapc run opening.scenario.json --pretty", "untapc run opening.scenario.json --inspect golem",
           "untapc run opening.scenario.json --table --faces deck.jsonl | cardrender - -o table.png"},
          options->rows(
              "A scenario, or - for standard input",
              {{"--pretty", "", "Print the trace as a log for people", &options->pretty},
               {"--only", "WHAT",
                "Trace only a type of record, or what concerns a player, a helper or a card", &options->only},
               options->seed_row(),
               {"--inspect", "WHAT",
                "Print every read of a card's id, a box's title, me, turn, game or zones", &options->inspect},
               {"--as", "PLAYER", "Whose scripts --inspect reads as", &options->player},
               {"--table", "", "Write the final table as IR, for cardrender", &options->table},
               {"--faces", "FILE", "The deck's IR, for the faces of the cards; - for standard input",
                &options->faces}}),
          [options](Context& context) { return run(*options, context); }};
}

}  // namespace cardlathe::cli
