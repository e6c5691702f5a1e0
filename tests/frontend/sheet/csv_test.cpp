#include "frontend/sheet/csv.h"

#include <doctest/doctest.h>

namespace cardlathe::test {

TEST_CASE("a written record splits into the cells that it was made of") {
  const std::vector<std::string> cells = {"plain", "a,b", "say \"hi\"", "two\nlines", " x", "a;b", ""};
  for (const sheet::CsvStyle& style : {sheet::kRfc4180, sheet::kSheetStyle}) {
    const std::string written = sheet::csv_record(cells, style);
    const std::vector<sheet::CsvRecord> records = sheet::split_csv(written + written + "cut,short");
    REQUIRE(records.size() == 2);
    CHECK(records[1].written == written);
    CHECK(records[1].cells == cells);
  }
}

TEST_CASE("only a sheet's records quote other separators and leading spaces") {
  const std::vector<std::string> cells = {" x", "a;b"};
  CHECK(sheet::csv_record(cells, sheet::kRfc4180) == " x,a;b\r\n");
  CHECK(sheet::csv_record(cells) == "\" x\",\"a;b\"\n");
}

}  // namespace cardlathe::test
