#include "frontend/sheet/format/number_format.h"

#include <doctest/doctest.h>

#include "base/number.h"
#include "base/strings.h"
#include "support/support.h"

namespace cardlathe::test {
namespace {

std::string shown(std::string_view code, double value) {
  std::string text;
  sheet::NumberFormat(code).append(text, value, sheet::Epoch::from_1900);
  return text;
}

}  // namespace

// Each line is a format, a value, and what LibreOffice Calc 7.4 wrote for them in a CSV export "as shown",
// without the spaces that line a column up.
TEST_CASE("numbers are shown as LibreOffice shows them") {
  const std::string pairs = read_text(project_path("tests/frontend/sheet/shown.tsv"));
  std::size_t count = 0;
  for (const std::string_view line : split(pairs, "\n")) {
    if (line.empty()) continue;
    const std::vector<std::string_view> cells = split(line, "\t");
    CAPTURE(std::string(line));
    CHECK(shown(cells.at(0), *parse_number(cells.at(1))) == std::string(cells.at(2)));
    ++count;
  }
  CHECK(count > 600);
}

TEST_CASE("where LibreOffice differs, digits are rounded and signs are kept") {
  CHECK(shown("0%", 1.005) == "101%");
  CHECK(shown("mm:ss", 0.999) == "58:34");
  CHECK(shown("h A/P", 0.75) == "6 P");
  CHECK(shown(R"([=1]0" card";0" cards")", -2) == "-2 cards");
}

TEST_CASE("what follows the locale has one spelling") {
  CHECK(shown(sheet::built_in_format(14), 46450) == "2027-03-04");
  CHECK(shown(sheet::built_in_format(22), 46450.75) == "2027-03-04 18:00");
  CHECK(shown(sheet::built_in_format(7), -1200) == "($1,200.00)");
  CHECK(shown("[$-F800]dd/mm/yy", 46450) == "Thursday, March 4, 2027");
}

TEST_CASE("the first days of 1900 are Excel's, and a day beyond the calendar is a number") {
  CHECK(shown("yyyy-mm-dd", 1) == "1900-01-01");
  CHECK(shown("yyyy-mm-dd", 60) == "1900-02-29");
  CHECK(shown("yyyy-mm-dd", 1e9) == "1000000000");
}

}  // namespace cardlathe::test
