// One deck's rows, saved in the ways that spreadsheet programs save them. The bytes matter: never save these
// files again.
#include <doctest/doctest.h>

#include <array>

#include "reading.h"
#include "support/support.h"

namespace cardlathe::test {
namespace {

constexpr std::array kEqualFiles = {
    "bom-crlf.csv",       "semicolon-decimal-comma.csv", "utf16-tabs.csv",       "title-row.csv",
    "trailing-empty.csv", "header-spelling.csv",         "numbers-as-text.xlsx", "formulas.xlsx",
    "merged-title.xlsx"};

std::string saved(const std::string& name) { return read_text("tests/sheet/saved/" + name); }

}  // namespace

TEST_CASE("saved sheets hold the cells of the clean one") {
  const sheet::Request texts = columns({"code", "name", "kind", "rules"});
  const sheet::Request numbers = columns({"cost", "weight", "count"});
  const sheet::Sheet clean = read_good(saved("clean.csv"), numbers);
  REQUIRE(clean.row_count() == 4);
  CHECK(clean.number(3, 1) == 12.25);
  for (const std::string name : kEqualFiles) {
    CAPTURE(name);
    CHECK(outcome(saved(name), texts) == outcome(saved("clean.csv"), texts));
    const sheet::Sheet sheet = read_good(saved(name), numbers);
    REQUIRE(sheet.row_count() == 4);
    for (std::size_t i = 0; i < 12; ++i) CHECK(sheet.number(i / 3, i % 3) == clean.number(i / 3, i % 3));
  }
}

TEST_CASE("a saved sheet that is cut off or has a wrong byte gives rows or an error") {
  const sheet::Request request = columns({"code", "name", "cost"});
  for (const std::string name : {"bom-crlf.csv", "utf16-tabs.csv", "merged-title.xlsx"}) {
    const std::string bytes = saved(name);
    for (std::size_t i = 0; i < bytes.size(); ++i) {
      std::string changed = bytes;
      changed[i] = i % 2 == 0 ? '"' : static_cast<char>(~changed[i]);
      CHECK_NOTHROW(outcome(bytes.substr(0, i), request));
      CHECK_NOTHROW(outcome(changed, request));
    }
  }
}

}  // namespace cardlathe::test
