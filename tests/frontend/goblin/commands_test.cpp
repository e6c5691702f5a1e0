#include <doctest/doctest.h>

#include "frontend/goblin/goblin_support.h"
#include "support/system.h"
#include "support/workbook.h"

namespace cardlathe::test {
namespace {

const std::string kTitled = "Sheet: Items\n  column title: Text\nTemplate: Face\n" + card_block();

std::string picture_program(const std::string& src) {
  return program_with(node("Image | x: 0 | y: 0 | width: 1 | height: 1 | src: \"" + src + "\""));
}

}  // namespace

TEST_CASE("a sheet comes from beside the source, another file, a tab or standard input") {
  const Scratch folder;
  const Scratch elsewhere;
  const std::string source = folder.write("a.goblin", kTitled);
  folder.write("Items.csv", "title\nbeside\n");
  CHECK(has(tmplc({"data", source}).out, "beside"));
  CHECK(has(tmplc({"data", source, "--sheet", "Items=" + elsewhere.write("b.csv", "title\nother\n")}).out,
            "other"));
  CHECK(has(tmplc({"data", source, "--sheet", "Items=-"}, "title\npiped\n").out, "piped"));
  const auto tab = [](const char* word) {
    return fmt::format(
        R"(<sheetData><row><c t="str"><v>title</v></c></row><row><c t="str"><v>{}</v></c></row></sheetData>)",
        word);
  };
  folder.write("game.xlsx", zipped(workbook_parts({{"Items", tab("first")}, {"Units", tab("second")}}, "")));
  const std::string tabbed =
      "Sheet: Items\n  file: \"game.xlsx\"\n  tab: \"Units\"" + kTitled.substr(kTitled.find('\n'));
  CHECK(has(tmplc({"data", folder.write("b.goblin", tabbed)}).out, "second"));
}

TEST_CASE("bad usage exits 2 and says what is wrong") {
  const Scratch folder;
  const std::string source = folder.write("a.goblin", kTitled);
  for (const auto& [arguments, message] : std::vector<std::pair<std::vector<std::string>, std::string>>{
           {{"check", source, "--sheet", "Item=x.csv"}, "did you mean `Items`?"},
           {{"check", source, "--sheet", "x.csv"}, "--sheet takes Name=FILE"},
           {{"check", source, "--sheet", "Items=nothing.csv"}, "cannot read `nothing.csv`"},
           {{"check", source, "--lang", "../de"}, "--lang takes a code"},
           {{"check", source, "--root", folder / "nothing"}, "is not a folder"},
           {{"check", folder / "nothing.goblin"}, "cannot read"},
           {{"check", "Items.csv"}, "--sheet Name=FILE"},
           {{"check", "Items.csv"}, "`tmplc new DIR --from FILE`"},
           {{"check", "Items.csv", "--pack", "builtin", "--where", "true"}, "not for card data with --pack"},
           {{"check", folder.path(), "--set", "a=1"}, "not for a folder of pictures"},
           {{"check", "-", "--lang", "de"}, "IR is compiled already"}}) {
    const Outcome outcome = tmplc(arguments);
    CHECK(outcome.status == 2);
    CHECK_MESSAGE(has(outcome.err, message), outcome.err);
  }
}

TEST_CASE("data guards formulas unless it is raw") {
  const Scratch folder;
  const std::string source = folder.write("a.goblin", kTitled);
  folder.write("Items.csv", "title\n=1+1\n");
  CHECK(tmplc({"data", source}).out.ends_with(",'=1+1\r\n"));
  CHECK(tmplc({"data", source, "--raw"}).out.ends_with(",=1+1\r\n"));
}

TEST_CASE("paths stay inside the project, and nothing is downloaded") {
  const Scratch folder;
  folder.write("art/a.png", "bytes");
  folder.write("deck/assets/b.png", "bytes");
  const std::string outside = folder.write("deck/a.goblin", picture_program("../art/a.png"));
  CHECK(has(tmplc({"build", outside}).out, "outside the project folder"));
  CHECK(has(tmplc({"build", outside, "--root", folder.path(), "--embed"}).out, R"("bytes":"Ynl0ZXM=")"));
  const std::string asset = folder.write("deck/b.goblin", picture_program("asset:a"));
  CHECK(has(tmplc({"build", asset, "--assets", folder / "art"}).out, "art/a.png"));
  CHECK(has(tmplc({"build", folder.write("deck/c.goblin", picture_program("asset:../../art/a"))}).out,
            "outside the project folder"));
  CHECK(has(
      tmplc({"build", folder.write("deck/d.goblin", picture_program("https://example.invalid/a.png"))}).out,
      "--fetch"));
  folder.write("b.goblin", "");
  CHECK(tmplc({"check", folder.write("deck/e.goblin", "Import: \"../b.goblin\"\n")}).status == 2);
}

TEST_CASE("IR passes through tmplc unchanged, with its diagnostics") {
  for (const char* source :
       {"tests/frontend/goblin/pictures/all.goblin", "tests/frontend/goblin/errors/data.goblin"}) {
    const Outcome first = tmplc({"build", source, "--embed"});
    const Outcome second = tmplc({"build", "-", "--embed"}, first.out);
    CHECK(second.out == first.out);
    CHECK(second.err == first.err);
    CHECK(second.status == first.status);
  }
}

TEST_CASE("tmplc loads the slow libraries only on demand") {
  const std::string libraries = linked_libraries("tmplc");
  CHECK(has(libraries, "c++"));
  for (const char* name : {"rsvg", "curl"}) CHECK_FALSE(has(libraries, name));
}

}  // namespace cardlathe::test
