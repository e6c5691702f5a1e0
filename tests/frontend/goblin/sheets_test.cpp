// What a template makes of workbooks, of rival files and of translations.
#include <doctest/doctest.h>

#include "base/strings.h"
#include "frontend/goblin/goblin_support.h"
#include "support/workbook.h"

namespace cardlathe::test {
namespace {

std::string source(const std::string& sheet, const std::string& text, bool markup = true) {
  return "Sheet: Items\n" + sheet + "Template: Face\n" +
         node(fmt::format("Text | x: 1 | y: 1 | size: 1 | markup: {} | text: {}", markup, text)) +
         card_block();
}

// The column `t` with one cell, whose style 1 is a percentage.
std::string workbook(const std::string& cell) {
  const std::string rows =
      R"(<sheetData><row><c t="str"><v>t</v></c></row><row>)" + cell + "</row></sheetData>";
  return zipped(with_formats(workbook_parts({{"Items", rows}}), {"0%"}));
}

// The front of the first card, or else the messages.
std::string front(const Scratch& folder, const std::string& code, const std::string& language = "en") {
  const Outcome built = tmplc({"build", folder.write("deck.goblin", code), "--lang", language});
  return built.err.empty() ? std::string(split(split(built.out, "\"front\":").at(1), "\n")[0]) : built.err;
}

}  // namespace

TEST_CASE("markup draws a cell's runs, even through strings and functions, and code sees plain text") {
  const Scratch folder;
  folder.write(
      "Items.xlsx",
      workbook(R"(<c t="inlineStr"><is><r><rPr><b/></rPr><t>Fly, dive</t></r><r><t> far</t></r></is></c>)"));
  const auto drawn = [&](const std::string& text, bool markup = true) {
    return std::string(split(front(folder, source("  column t: Text\n", text, markup)), "}]}]")[0]);
  };
  CHECK(drawn("[t]") == drawn(R"("**Fly, dive** far")"));
  CHECK(drawn(R"("1 [t] 2 [t]!")") == drawn(R"("1 **Fly, dive** far 2 **Fly, dive** far!")"));
  CHECK(drawn(R"(upper(replace([t], "far", "near")))") == drawn(R"("**FLY, DIVE** NEAR")"));
  CHECK(drawn(R"(replace([t], "b", "x"))") == drawn(R"("Fly, dive far")"));
  CHECK(drawn(R"(if [t] == "Fly, dive far" then "same" else "other")") == drawn(R"("same")"));
  CHECK(drawn("[t]", false) == drawn(R"("Fly, dive far")"));
}

TEST_CASE("a Number column keeps the value that a Text column shows rounded") {
  const Scratch folder;
  folder.write("Items.xlsx", workbook(R"(<c s="1"><v>0.255</v></c>)"));
  CHECK(has(front(folder, source("  column t: Text\n", "[t]")), "26%"));
  CHECK(has(front(folder, source("  column t: Number\n", R"("[t]")")), "0.255"));
}

TEST_CASE("two files of a Sheet's name must agree") {
  const Scratch folder;
  const std::string code = source("  column t: Text\n", "[t]");
  folder.write("Items.xlsx", workbook(R"(<c s="1"><v>0.25</v></c>)"));
  for (const char* same : {"t\n25%\n", "t\n0.25\n"}) {
    folder.write("Items.csv", same);
    CHECK_FALSE(has(front(folder, code), "S013"));
  }
  folder.write("Items.csv", "t\n25%\n50%\n");
  CHECK(has(front(folder, code),
            "error[S013]: `Items.csv` and `Items.xlsx` could both be this Sheet, and they differ in row 2"));
  CHECK(has(front(folder, source("  file: \"Items.csv\"\n  column t: Text\n", "[t]")), "25%"));
}

TEST_CASE("a file whose name differs only in case is a rival too, as it is on a Mac") {
  const std::string code = source("  column t: Text\n", "[t]");
  for (const auto& [csv, xlsx] :
       {std::pair("Items.csv", "items.xlsx"), std::pair("items.csv", "Items.xlsx")}) {
    const Scratch folder;
    folder.write(xlsx, workbook(R"(<c s="1"><v>0.25</v></c>)"));
    folder.write(csv, "t\n25%\n");
    CHECK_FALSE(has(front(folder, code), "S013"));
    folder.write(csv, "t\n50%\n");
    CHECK(has(front(folder, code), "error[S013]"));
  }
}

TEST_CASE("the key column is translated, and either spelling finds its row") {
  const Scratch folder;
  const std::string sheet = "  key: t\n  column t: Text\n  column r: Text\n";
  folder.write("Items.csv", "t,r\nSword,Cuts\n");
  folder.write("Items.de.csv", "t,t@de,r\nSword,Schwert,Schneidet\n");
  CHECK(has(front(folder, source(sheet, "[t]"), "de"), "Schwert"));
  for (const char* key : {"[t]", "\"Sword\""})
    CHECK(has(front(folder, source(sheet, fmt::format("lookup(Items.r, {})", key)), "de"), "Schneidet"));
}

TEST_CASE("a Sheet with no translation is pointed out beside one that has") {
  const Scratch folder;
  folder.write("Items.csv", "t,t@de\nSword,Schwert\n");
  folder.write("Words.csv", "id,word\nhit,Hit\n");
  const std::string code = "Sheet: Words\n  key: id\n  column id: Text\n  column word: Text\n" +
                           source("  column t: Text\n", R"(lookup(Words.word, "hit"))");
  CHECK(has(front(folder, code, "de"), "warning[D017]: the Sheet `Words` has no `de` translation at all"));
  CHECK(has(front(folder, code), "Hit"));
}

}  // namespace cardlathe::test
