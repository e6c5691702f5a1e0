#include "base/printable.h"
#include "base/reporter.h"
#include "base/strings.h"
#include "table/reports.h"

namespace cardlathe::table {
namespace {

// XML cannot hold most control characters, even escaped.
std::string xml_text(std::string_view text) {
  std::string out;
  for (std::size_t offset = 0; offset < text.size();) {
    const char32_t c = next_code_point(text, offset);
    switch (c) {
      case '&': out += "&amp;"; break;
      case '<': out += "&lt;"; break;
      case '>': out += "&gt;"; break;
      case '"': out += "&quot;"; break;
      default:
        append_utf8(out, (c < ' ' && c != '\n') || c == 0xFFFE || c == 0xFFFF ? kReplacementCharacter : c);
    }
  }
  return out;
}

std::string test_case(const TestResult& result) {
  const std::string head =
      fmt::format(R"(    <testcase classname="untap" name="{0}" file="{0}")", xml_text(result.file));
  if (result.passed()) return head + "/>\n";
  std::string details;
  for (const Diagnostic& problem : result.problems)
    details += format_diagnostic(problem, DiagnosticFormat::text);
  return fmt::format("{0}>\n      <{1} message=\"{2}\">{3}</{1}>\n    </testcase>\n", head,
                     result.ran ? "failure" : "error",
                     xml_text(result.problems.empty() ? "its game or a script does not load"
                                                      : result.problems.front().message),
                     xml_text(details));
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

std::string junit_report(const std::vector<TestResult>& results) {
  const auto errors = std::ranges::count(results, false, &TestResult::ran);
  const std::string counts =
      fmt::format(R"(tests="{}" failures="{}" errors="{}")", results.size(),
                  std::ranges::count(results, false, &TestResult::passed) - errors, errors);
  std::string out = fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {0}>\n  <testsuite name=\"untapc\" {0}>\n",
      counts);
  for (const TestResult& result : results) out += test_case(result);
  return out + "  </testsuite>\n</testsuites>\n";
}

}  // namespace cardlathe::table
