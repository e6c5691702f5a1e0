#include "cli/cardrender/watch.h"

#include <atomic>
#include <csignal>
#include <ostream>

#include "base/cache.h"
#include "base/file_watch.h"
#include "ir/forwarding_sink.h"
#include "ir/ignoring_sink.h"
#include "render/pipeline.h"

namespace cardlathe::cli {
namespace {

std::atomic<bool> stop_requested = false;

// The render under way is finished first; a second signal ends it at once.
void request_stop(int signal) {
  stop_requested = true;
  std::signal(signal, SIG_DFL);
}

// Takes in a source only for what is wrong with it.
struct Trial : ir::IgnoringSink {
  void diagnostic(const Diagnostic& diagnostic) override { diagnostics.add(diagnostic); }

  Diagnostics diagnostics;
};

struct Witness : ir::ForwardingSink {
  using ForwardingSink::ForwardingSink;

  void diagnostic(const Diagnostic& diagnostic) override {
    has_errors = has_errors || diagnostic.severity != Severity::warning;
    ForwardingSink::diagnostic(diagnostic);
  }
  void end(const ir::End& end) override {
    is_whole = true;
    ForwardingSink::end(end);
  }

  bool has_errors = false;
  bool is_whole = false;
};

// It returns whether a fault in the source made it leave the last good output as it was.
bool render_again(const SourceOptions& source, const render::Plan& plan, Context& context,
                  bool& output_is_good) {
  // What is printed or played with must not keep the old picture of a card that now fails, so it needs no
  // trial.
  if (output_is_good && !plan.omit_errors) {
    Trial trial;
    compile_source(source, context, trial);
    if (trial.diagnostics.has_errors()) {
      context.reporter.report(trial.diagnostics);
      return true;
    }
  }
  bool is_kept = false;
  render::render(plan, context, [&](ir::Sink& sink) {
    Witness witness(sink);
    compile_source(source, context, witness);
    // A source that stops short changes no output.
    is_kept = output_is_good && witness.has_errors && !witness.is_whole;
    if (!is_kept) output_is_good = !witness.has_errors;
  });
  return is_kept;
}

}  // namespace

std::function<bool()> stop_on_signal() {
  stop_requested = false;
  std::signal(SIGINT, request_stop);
  std::signal(SIGTERM, request_stop);
  return [] { return stop_requested.load(); };
}

std::set<Path> folders_of(const SourceOptions& source) {
  const Path folder = source.is_picture_folder() ? Path(source.source) : Path(source.source).parent_path();
  return {real_path(folder), real_path(source.assets.empty() ? folder / "assets" : Path(source.assets)),
          real_path(source.art.empty() ? folder : Path(source.art))};
}

int watch(const SourceOptions& source, render::Plan plan, Context& context) {
  if (source.reads_standard_input() || plan.to_standard_output()) {
    context.reporter.report(fatal(code::kUsage, "--watch needs files, not standard input or output"));
    return kExitUsage;
  }
  const std::function<bool()> should_stop = stop_on_signal();
  plan.always_summarizes = true;
  plan.memory = std::make_shared<render::Memory>();
  bool output_is_good = false;
  for (bool first = true; !should_stop(); first = false) {
    const std::int64_t start = FileWatch::now();
    const std::uint64_t generation = cache_generation;
    Files files;
    Reporter reporter = context.reporter;
    Context round{context.streams, files, reporter};
    const bool keep = render_again(source, plan, round, output_is_good);
    // Unless a save got in the way, most likely the command line is wrong, which no edit mends.
    if (first && reporter.exit_status() == kExitUsage && cache_generation == generation) return kExitUsage;
    if (reporter.format() == DiagnosticFormat::text)
      context.streams.err << (keep ? "The last good output is kept. " : "")
                          << "Watching for changes; Ctrl-C stops.\n"
                          << std::flush;
    FileWatch(files.inputs(), folders_of(source)).wait(start, should_stop);
  }
  return kExitDone;
}

}  // namespace cardlathe::cli
