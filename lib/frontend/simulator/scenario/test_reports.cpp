#include "base/junit.h"
#include "base/printable.h"
#include "base/reporter.h"
#include "base/strings.h"
#include "frontend/simulator/scenario/reports.h"
#include "frontend/simulator/scenario/session.h"

namespace cardlathe::simulator {
namespace {

JunitCase test_case(const TestResult& result) {
  JunitCase written{.group = "untap", .name = result.title(), .file = result.file};
  if (result.passed()) return written;
  written.outcome = result.ran ? JunitCase::Outcome::failure : JunitCase::Outcome::error;
  written.message =
      result.problems.empty() ? "its game or a script does not load" : result.problems.front().message;
  for (const Diagnostic& problem : result.problems)
    written.details += format_diagnostic(problem, DiagnosticFormat::text);
  return written;
}

}  // namespace

std::string coverage_report(const std::vector<untap::ProgramRef>& programs, const Coverage& coverage) {
  // One file is compiled once for each game that it is used with.
  std::map<std::tuple<std::string_view, int, std::size_t>, std::pair<std::string_view, bool>> marks;
  for (const untap::ProgramRef& program : programs) {
    const auto found = coverage.find(program.get());
    for (std::size_t i = 0; i < program->marks.size(); ++i) {
      auto& [what, reached] = marks[{program->source, program->marks[i].line, i}];
      what = program->marks[i].what;
      reached = reached || (found != coverage.end() && found->second[i]);
    }
  }
  std::string out;
  std::size_t total = 0;
  for (const auto& [key, mark] : marks) {
    if (mark.second) {
      ++total;
    } else {
      out +=
          printable(fmt::format("{}:{}: never reached: {}", std::get<0>(key), std::get<1>(key), mark.first)) +
          "\n";
    }
  }
  return out + fmt::format("coverage: {} of {} handlers and branches reached\n", total, marks.size());
}

std::vector<TestResult> run_tests(const Path& file, Library& library, Coverage* coverage) {
  Diagnostics& diagnostics = library.diagnostics();
  const std::unique_ptr<Scenario> scenario = read_scenario(file, library);
  if (!scenario) {
    TestResult result{file};
    std::ranges::copy_if(diagnostics.all(), std::back_inserter(result.problems),
                         [](const Diagnostic& problem) { return problem.severity != Severity::warning; });
    return {result};
  }
  std::vector<TestResult> results;
  for (const Test& test :
       scenario->tests.empty() ? std::span(&scenario->shared, 1) : std::span(scenario->tests)) {
    Session session(*scenario, test, {.coverage = coverage, .unexpected_refusals = Severity::error});
    results.push_back({file, test.name, true, session.play()});
    // A slip in the shared steps fails every test in the same way.
    for (const Diagnostic& failure : results.back().problems) {
      if (std::ranges::count(diagnostics.all(), failure) == 0) diagnostics.add(failure);
    }
  }
  return results;
}

std::string junit_report(const std::vector<TestResult>& results) {
  std::vector<JunitCase> cases(results.size());
  std::ranges::transform(results, cases.begin(), test_case);
  return junit_xml("untapc", cases);
}

}  // namespace cardlathe::simulator
