#include <ostream>
#include <sstream>

#include "base/read_input.h"
#include "frontend/simulator/commands/commands.h"
#include "frontend/simulator/picture/picture.h"
#include "frontend/simulator/scenario/reports.h"
#include "frontend/simulator/scenario/session.h"
#include "frontend/simulator/scenario/trace_filter.h"
#include "ir/reader.h"
#include "ir/writer.h"

namespace cardlathe::simulator {
namespace {

constexpr std::size_t kFlushBytes = 1 << 16;

const char* misuse(const RunOptions& options) {
  if (options.table && (options.pretty || !options.inspect.empty()))
    return "--table writes IR, so it cannot go with --pretty or --inspect";
  if (!options.traces() && !options.only.empty()) return "--only needs a trace, as with --pretty";
  if (!options.table && !options.faces.empty()) return "--faces needs --table";
  return options.inspect.empty() && !options.player.empty() ? "--as needs --inspect" : nullptr;
}

void print_reads(const RunOptions& options, Table& table, std::string& out, Diagnostics& diagnostics) {
  Seat* seat = table.find_seat(options.player);
  if (seat == nullptr && !options.player.empty()) {
    diagnostics.add(fatal(code::kUsage, fmt::format("there is no player `{}`", options.player)));
    return;
  }
  for (const std::string& what : options.inspect) {
    const Result<std::string> reads = inspect(table, seat, what);
    if (!reads) {
      diagnostics.add(fatal(code::kUsage, reads.error().message));
    } else {
      out += (options.pretty || &what != options.inspect.data() ? "\n" : "") + *reads;
    }
  }
}

void draw(const RunOptions& options, Table& table, Project& project) {
  Context& context = project.context();
  Faces faces(table);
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
  draw_table(table, faces, *ir::make_writer(context.streams.out, false));
}

}  // namespace

int run_scenario(const RunOptions& options, Project& project) {
  Context& context = project.context();
  if (const char* problem = misuse(options)) project.diagnostics().add(fatal(code::kUsage, problem));
  if (project.diagnostics().has_errors()) return kExitUsage;
  const std::optional<ChosenTest> chosen = project.read_test(options, true);
  if (!chosen) return kExitErrors;
  Result<TraceFilter, Diagnostic> filter = TraceFilter::of(options.only, chosen->test.cast);
  if (!succeeded(filter, project.diagnostics())) return kExitUsage;

  std::string out;
  const Observer print = [&](const Record& record) {
    if (!filter->keeps(record)) return;
    (options.pretty ? append_pretty : append_record)(out, record);
    if (out.size() < kFlushBytes) return;
    context.streams.out << out;
    out.clear();
  };
  Session session(*chosen->scenario, chosen->test, {options.traces() ? print : nullptr});
  for (Diagnostic& failure : session.play()) project.diagnostics().add(std::move(failure));
  if (options.traces()) print(final_record(session.table()));
  print_reads(options, session.table(), out, project.diagnostics());
  context.streams.out << out << std::flush;
  if (options.table) draw(options, session.table(), project);
  return kExitDone;
}

}  // namespace cardlathe::simulator
