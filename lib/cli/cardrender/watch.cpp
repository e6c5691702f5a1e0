#include "cli/cardrender/watch.h"

#include <sys/stat.h>

#include <chrono>
#include <csignal>
#include <ostream>
#include <thread>

#include "ir/ignoring_sink.h"
#include "render/pipeline.h"

namespace cardlathe::cli {
namespace {

constexpr std::chrono::milliseconds kPollInterval{50};

volatile std::sig_atomic_t stop_requested = 0;

// The render under way is finished first; a second signal ends it at once.
void request_stop(int signal) {
  stop_requested = 1;
  std::signal(signal, SIG_DFL);
}

std::int64_t nanoseconds(const timespec& time) { return time.tv_sec * 1'000'000'000LL + time.tv_nsec; }

std::int64_t now(clockid_t clock) {
  timespec time{};
  clock_gettime(clock, &time);
  return nanoseconds(time);
}

// The files that a render read, and the folders in which one that it missed may appear.
class Watched {
 public:
  Watched(const SourceOptions& source, const Files& files) : files_(files.inputs()) {
    const Path folder = Path(source.source).parent_path();
    folders_ = {real_path(folder),
                real_path(source.assets.empty() ? folder / "assets" : Path(source.assets))};
    for (const Path& file : files_) folders_.insert(file.parent_path());
  }

  // A file's change time moves with every write, even one that puts its size and modification time back.
  Hash state() const {
    Hasher state;
    for (const Path& file : files_) {
      const struct stat status = status_of(file);
      state.add(status.st_ino, status.st_size, nanoseconds(status.st_ctim));
    }
    for (const Path& folder : folders_) {
      for (const std::string& name : Files().list(folder)) {
        const bool of_an_editor =
            name.starts_with('.') || name.starts_with('#') || name.starts_with('~') || name.ends_with('~');
        if (!of_an_editor) state.add(name);
      }
    }
    return state.finish();
  }

  bool saved_since(std::int64_t start) const {
    return std::ranges::any_of(files_, [start](const Path& file) {
      const std::int64_t changed = nanoseconds(status_of(file).st_ctim);
      return changed >= start && changed <= now(CLOCK_REALTIME);
    });
  }

  // Until something has changed and then stayed so for a moment, since a save may take several steps.
  void wait(std::int64_t start) const {
    Hash last = state();
    for (bool changed = saved_since(start); stop_requested == 0;) {
      std::this_thread::sleep_for(kPollInterval);
      const Hash current = state();
      if (changed && current == last) return;
      changed = changed || current != last;
      last = current;
    }
  }

 private:
  static struct stat status_of(const Path& file) {
    struct stat status{};
    stat(file.c_str(), &status);
    return status;
  }

  std::vector<Path> files_;
  std::set<Path> folders_;
};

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
    const std::int64_t start = now(CLOCK_REALTIME_COARSE);  // The clock that stamps files.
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
    Watched(source, files).wait(start);
  }
  return kExitDone;
}

}  // namespace cardlathe::cli
