#include <doctest/doctest.h>

#include "frontend/sheet/codes.h"
#include "reading.h"

namespace cardlathe::test {

using sheet::Need;

TEST_CASE("headers match whatever their case, spacing and accents' encoding") {
  CHECK(outcome("MANA\u00A0cost, Größe-É ,\uFEFFx\n1,2,3", columns({"mana_cost", "größe e\u0301", "X"})) ==
        "[1|2|3]");
  CHECK(outcome("mana.cost\n1", columns({"mana_cost"})).starts_with("S003"));
}

TEST_CASE("an exact header wins, and two equally good ones are an error") {
  CHECK(outcome("Name,name,NAME\n1,2,3", columns({"name"})) == "[2]");
  CHECK(outcome("Cost,cost\n1,2", columns({"cost", "Cost"})) == "[2|1]");
  CHECK(
      outcome("cost\n1", columns({"cost", "Cost"})).starts_with("S003 1:1 no header for the column `Cost`"));
  CHECK(outcome("Name,NAME\n1,2", columns({"name"})) == "S004 1:6 two headers name the column `name`");
  CHECK(outcome("name,x,x\n1,2,3", columns({"name"})) == "[1]");
}

TEST_CASE("the header must be among the first records") {
  std::string titles;
  for (std::size_t i = 1; i < sheet::kHeaderRecords; ++i) titles += "a,title\n";
  CHECK(outcome(titles + "a,b\n1,2", columns({"a", "b"})) == "[1|2]");
  CHECK(outcome(titles + "a,title\na,b\n1,2", columns({"a", "b"})).starts_with("S003"));
}

TEST_CASE("with no header, the error lists what is missing and the nearest row") {
  Diagnostics diagnostics;
  CHECK_FALSE(sheet::read_sheet("cards", "My game\nname;cots;notes\nOwl;2;\n",
                                columns({"name", "cost", "kind"}), diagnostics));
  const Diagnostic& error = diagnostics.all().at(0);
  CHECK(error.message == "no header for the columns `cost`, `kind`; the nearest row has `cots`, `notes`");
  CHECK(error.hint == "is `cots` meant as `cost`?");
  CHECK(error.place.line == 2);
  CHECK(outcome("", columns({"a"})) ==
        "S003 0:0 no header for the column `a`: the sheet starts with no text");
}

TEST_CASE("optional columns may be absent, but not all columns") {
  const sheet::Request request{.columns = {{"a", Need::optional}, {"b", Need::optional}}};
  const sheet::Sheet sheet = read_good("Title\nx; B \n1;2\n", request);
  CHECK_FALSE(sheet.has_column(0));
  CHECK(sheet.header(0) == "a");
  CHECK(sheet.header(1) == "B");
  CHECK(sheet.cell(0, 0).empty());
  CHECK(sheet.cell(0, 1) == "2");
  CHECK(outcome("x\n1", request).starts_with("S003 1:1 no header for any of the columns `a`, `b`"));
}

TEST_CASE("a translation alone makes no row") {
  const sheet::Request request{.columns = {{"name"}, {"name@de", Need::companion}}};
  CHECK(outcome("Name,Name @DE\nOwl,Eule\n,Kröte\nToad,\n", request) == "[Owl|Eule][Toad|]");
}

TEST_CASE("of several accepted names the earliest wins") {
  const sheet::Request request{.columns = {{"name", Need::required, {"card name", "title"}},
                                           {"pt", Need::optional, {"power/toughness"}}},
                               .matching = sheet::Matching::letters_and_digits};
  CHECK(outcome("title,Card-Name!,P/T\n1,2,3", request) == "[2|3]");
  CHECK(outcome("Title;Power / Toughness\n1;2", request) == "[1|2]");
  CHECK(outcome("card;name\n1;2", request) == "[2|]");
}

TEST_CASE("other columns are read on request") {
  const sheet::Request request{.columns = {{"title"}}, .other_columns = true};
  CHECK(outcome(" Power ,Title,,set\n1,Owl,x,A\n2,,,\n,,y,\n", request) == "[Owl|1|A][|2|]");
  CHECK(read_good(" Power ,Title\n", request).header(1) == "Power");
  CHECK(outcome("title,set,set\n", request) == "S004 1:11 two headers name the column `set`");
}

TEST_CASE("with no columns, each non-blank record under the first is a row") {
  CHECK(outcome("\n\nx;y,z;w\n1;2;3\n;;\n;;4\n", {}) == "[][]");
  CHECK(outcome("sep=;\nx;y\n1;2\n", {.other_columns = true}) == "[1|2]");
  CHECK(outcome(std::string(50, '\n') + "x\n1\n", {}) == "[]");
  CHECK(outcome("", {}).empty());
}

}  // namespace cardlathe::test
