#include <ostream>

#include "base/printable.h"
#include "base/read_input.h"
#include "cli/untapc/project.h"
#include "cli/untapc/untapc.h"
#include "frontend/simulator/scenario/reports.h"

namespace cardlathe::cli {
namespace {

constexpr std::string_view kSuffix = ".scenario.json";

struct TestOptions : ProjectOptions {
  std::vector<std::string> paths;
  std::string junit;
  bool coverage = false;
};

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

int test(const TestOptions& options, Context& context) {
  UntapProject project(options, context);
  const std::set<Path> files =
      find_scenarios(options.paths.empty() ? std::vector<std::string>{"."} : options.paths, context.files,
                     project.diagnostics());
  project.report();
  for (const Path& file : files) project.admit(file);
  std::ostream& out = context.streams.out;
  simulator::Coverage coverage;
  std::vector<simulator::TestResult> results;
  for (const Path& file : files) {
    const std::vector<simulator::TestResult> own =
        simulator::run_tests(file, project.library(), options.coverage ? &coverage : nullptr);
    project.report();
    for (const simulator::TestResult& result : own)
      out << (result.passed() ? "ok    " : "FAIL  ") << printable(result.title()) << '\n' << std::flush;
    results.insert(results.end(), own.begin(), own.end());
  }
  if (options.coverage) out << simulator::coverage_report(project.library().programs(), coverage);
  if (!options.junit.empty()) project.write(options.junit, simulator::junit_report(results));
  const std::size_t passed = std::ranges::count(results, true, &simulator::TestResult::passed);
  out << fmt::format("{} passed, {} failed\n", passed, results.size() - passed);
  return passed == results.size() ? kExitDone : kExitErrors;
}

}  // namespace

Command untapc_test_command() {
  const auto options = std::make_shared<TestOptions>();
  return {
      "test",
      "Plays scenarios, and says which of them fail",
      {"untapc test", "untapc test scenarios/ --root . --coverage --junit results.xml"},
      options->rows({{"PATH", "", "Scenarios, or folders of *.scenario.json; by default, the working folder",
                      &options->paths},
                     {"--junit", "FILE", "Also write the results as JUnit XML", &options->junit},
                     {"--coverage", "", "List the handlers and branches that no scenario reached",
                      &options->coverage}}),
      [options](Context& context) { return test(*options, context); }};
}

}  // namespace cardlathe::cli
