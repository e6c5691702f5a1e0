#include "base/junit.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/escape.h"

namespace cardlathe::inline base {
namespace {

using Outcome = JunitCase::Outcome;

std::string attribute(std::string_view name, std::string_view value) {
  return value.empty() ? "" : fmt::format(R"( {}="{}")", name, escape_markup(value));
}

std::string case_xml(const JunitCase& result) {
  const std::string head = "    <testcase" + attribute("classname", result.group) +
                           attribute("name", result.name) + attribute("file", result.file);
  if (result.outcome == Outcome::passed) return head + "/>\n";
  return fmt::format("{0}>\n      <{1}{2}{3}>{4}</{1}>\n    </testcase>\n", head,
                     result.outcome == Outcome::failure ? "failure" : "error", attribute("type", result.type),
                     attribute("message", result.message), escape_markup(result.details));
}

}  // namespace

std::string junit_xml(std::string_view suite, const std::vector<JunitCase>& cases) {
  const std::string counts = fmt::format(R"(tests="{}" failures="{}" errors="{}")", cases.size(),
                                         std::ranges::count(cases, Outcome::failure, &JunitCase::outcome),
                                         std::ranges::count(cases, Outcome::error, &JunitCase::outcome));
  std::string xml =
      fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {0}>\n  <testsuite{1} {0}>\n",
                  counts, attribute("name", suite));
  for (const JunitCase& result : cases) xml += case_xml(result);
  return xml + "  </testsuite>\n</testsuites>\n";
}

}  // namespace cardlathe::inline base
