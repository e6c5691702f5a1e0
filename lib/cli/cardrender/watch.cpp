#include "cli/cardrender/watch.h"

#include <csignal>
#include <ostream>

#include "base/file_watch.h"
#include "ir/ignoring_sink.h"
#include "render/pipeline.h"

namespace cardlathe::cli {
namespace {

volatile std::sig_atomic_t stop_requested = 0;

// The render under way is finished first; a second signal ends it at once.
void request_stop(int signal) {
  stop_requested = 1;
  std::signal(signal, SIG_DFL);
}

// Where a file that the last render missed may appear.
std::set<Path> folders_of(const SourceOptions& source) {
  const Path folder = Path(source.source).parent_path();
  return {real_path(folder), real_path(source.assets.empty() ? folder / "assets" : Path(source.assets))};
}

// Takes in a source only for what is wrong with it.
struct Trial : ir::IgnoringSink {
  void diagnostic(const Diagnostic& diagnostic) override { diagnostics.add(diagnostic); }

  Diagnostics diagnostics;
};

Checked check_usage(const SourceOptions& source, const render::Plan& plan) {
  const bool piped =
      source.source == "-" || plan.to_standard_output() ||
      std::ranges::any_of(source.sheets, [](const std::string& sheet) { return sheet.ends_with("=-"); });
  if (piped) return fatal(code::kUsage, "--watch needs files, not standard input or output");
  return Done{};
}

}  // namespace

int watch(const SourceOptions& source, const render::Plan& plan, Context& context) {
  if (!succeeded(check_usage(source, plan), context.reporter)) return kExitUsage;
  stop_requested = 0;
  std::signal(SIGINT, request_stop);
  std::signal(SIGTERM, request_stop);
  bool output_is_good = false;
  for (bool first = true; stop_requested == 0; first = false) {
    const std::int64_t start = FileWatch::now();
    Files files;
    Reporter reporter = context.reporter;
    Context round{context.streams, files, reporter};
    Trial trial;
    compile_source(source, round, trial);
    const bool keep = output_is_good && trial.diagnostics.has_errors();
    if (keep) {
      reporter.report(trial.diagnostics);
    } else {
      render::render(plan, round, [&](ir::Sink& sink) { compile_source(source, round, sink); });
      output_is_good = !trial.diagnostics.has_errors();
    }
    // Most likely the command line is wrong, which no edit mends.
    if (first && reporter.exit_status() == kExitUsage) return kExitUsage;
    if (reporter.format() == DiagnosticFormat::text)
      context.streams.err << (keep ? "The last good output is kept. " : "")
                          << "Watching for changes; Ctrl-C stops.\n"
                          << std::flush;
    FileWatch(files.inputs(), folders_of(source)).wait(start, [] { return stop_requested != 0; });
  }
  return kExitDone;
}

}  // namespace cardlathe::cli
