#include <doctest/doctest.h>

#include "base/strings.h"
#include "reading.h"
#include "support/support.h"
#include "support/workbook.h"

namespace cardlathe::test {
namespace {

std::string cell(std::string_view text, std::string_view attributes = R"(office:value-type="string")") {
  return fmt::format("<table:table-cell {}><text:p>{}</text:p></table:table-cell>", attributes, text);
}

std::string row(const std::string& cells, std::string_view attributes = "") {
  return fmt::format("<table:table-row {}>{}</table:table-row>", attributes, cells);
}

// The columns `a` and `b`, then `rows`.
std::string book(const std::string& rows, const std::string& styles = "") {
  return zipped(ods_parts(
      R"(<table:table table:name="Cards">)" + row(cell("a") + cell("b")) + rows + "</table:table>", styles));
}

std::string read_ab(const std::string& rows) { return outcome(book(rows), columns({"a", "b"})); }

}  // namespace

TEST_CASE("an ODS cell has its shown text and its value") {
  const std::string share = cell("26%", R"(office:value-type="percentage" office:value="0.255")");
  CHECK(outcome(book(row(share + share)),
                {.columns = {{"a"}, {.name = "b", .holds = sheet::Holds::numbers}}}) == "[26%|0.255]");
  CHECK(read_ab(row(cell(R"(x<text:s text:c="2"/>y</text:p><text:p>z)"))) == "[x  y\nz|]");
  CHECK(
      read_ab(row(
          R"(<table:table-cell><office:annotation><text:p>note</text:p></office:annotation><text:p>x</text:p></table:table-cell>)")) ==
      "[x|]");
  CHECK(read_ab(row(cell("#DIV/0!", R"(table:formula="of:=1/0" office:value-type="string")")))
            .starts_with("S008 2:1"));
}

TEST_CASE("ODS repeats, merges and hides rows") {
  CHECK(read_ab(row(cell("x", R"(table:number-columns-repeated="2")"), R"(table:number-rows-repeated="2")") +
                row("", R"(table:number-rows-repeated="1048570")")) == "[x|x][x|x]");
  CHECK(read_ab(row(cell("x", R"(table:number-rows-spanned="2")") + cell("1")) +
                row("<table:covered-table-cell/>" + cell("2"))) == "[x|1][x|2]");
  CHECK(read_ab(row(cell("x"), R"(table:visibility="collapse")")).starts_with("S014"));
  CHECK(read_ab(row(cell("x"), R"(table:visibility="filter")")) == "[x|]");
  CHECK(read_ab(row(cell("x", R"(table:number-columns-repeated="16384")"),
                    R"(table:number-rows-repeated="1000000")"))
            .starts_with("S009"));
}

TEST_CASE("an ODS span is a run") {
  const sheet::Sheet sheet = read_good(
      book(row(cell(R"(<text:span text:style-name="T1">Fly</text:span> far)")),
           R"(<style:style style:name="T1"><style:text-properties fo:font-weight="bold"/></style:style>)"),
      columns({"a"}));
  REQUIRE(sheet.tagged(0, 0) != nullptr);
  CHECK(*sheet.tagged(0, 0) == "<b>Fly</b> far");
}

}  // namespace cardlathe::test
