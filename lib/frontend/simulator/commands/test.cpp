#include <ostream>

#include "base/printable.h"
#include "base/progress_bar.h"
#include "base/read_input.h"
#include "frontend/simulator/commands/commands.h"
#include "frontend/simulator/scenario/reports.h"

namespace cardlathe::simulator {
namespace {

constexpr std::string_view kSuffix = ".scenario.json";

std::set<Path> find_scenarios(const std::vector<std::string>& paths, Files& files, Diagnostics& diagnostics) {
  std::set<Path> found;
  for (const std::string& path : paths) {
    if (std::error_code error; !std::filesystem::is_directory(path, error)) {
      found.insert(path);
      continue;
    }
    std::vector<std::string> names = files.list(path);
    std::erase_if(names, [](const std::string& name) { return !name.ends_with(kSuffix); });
    files.allow(path);
    for (const std::string& name : names) {
      const Path file = path == "." ? Path(name) : Path(path) / name;
      const Result<Path> real = files.resolve(path, name);
      if (real && files.exists(*real)) {
        found.insert(file);
      } else {
        diagnostics.add(cannot_read(file.native(), real ? "it is not a regular file" : real.error().message));
      }
    }
    if (names.empty())
      diagnostics.add(fatal(code::kUsage, fmt::format("`{}` holds no file named *{}", path, kSuffix)));
  }
  return found;
}

}  // namespace

int run_test_files(const TestOptions& options, Project& project) {
  Context& context = project.context();
  const std::set<Path> files =
      find_scenarios(options.paths.empty() ? std::vector<std::string>{"."} : options.paths, context.files,
                     project.diagnostics());
  project.report();
  for (const Path& file : files) project.admit(file);
  std::ostream& out = context.streams.out;
  Coverage coverage;
  std::vector<TestResult> results;
  ProgressBar progress(context, "scenario");
  std::size_t done = 0;
  for (const Path& file : files) {
    const std::vector<TestResult> own =
        run_tests(file, project.library(), options.coverage ? &coverage : nullptr);
    project.report();
    for (const TestResult& result : own)
      out << (result.passed() ? "ok    " : "FAIL  ") << printable(result.title()) << '\n' << std::flush;
    results.insert(results.end(), own.begin(), own.end());
    progress.show(++done, files.size());
  }
  if (options.coverage) out << coverage_report(project.library().programs(), coverage);
  if (!options.junit.empty()) project.write(options.junit, junit_report(results));
  const std::size_t passed = std::ranges::count(results, true, &TestResult::passed);
  out << fmt::format("{} passed, {} failed\n", passed, results.size() - passed);
  return passed == results.size() ? kExitDone : kExitErrors;
}

}  // namespace cardlathe::simulator
