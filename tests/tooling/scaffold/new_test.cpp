#include <doctest/doctest.h>

#include <random>

#include "base/strings.h"
#include "cli/tmplc/tmplc.h"
#include "frontend/sheet/csv.h"
#include "support/support.h"
#include "support/workbook.h"
#include "tooling/scaffold/new_files.h"

namespace cardlathe::test {
namespace {

Outcome tmplc(const std::vector<std::string>& arguments) { return run(cli::tmplc_program(), arguments); }

std::string listing(const Path& folder) {
  return shell("cd " + folder.native() + " && find . | LC_ALL=C sort").out;
}

// Gives the source, once its cards have been drawn without a word.
std::string start_from(const Scratch& folder, const std::string& sheet,
                       std::vector<std::string> options = {}) {
  options.insert(options.begin(), {"new", folder / "game", "--from", sheet});
  const Outcome made = tmplc(options);
  REQUIRE_MESSAGE((made.status == 0 && made.err.empty()), made.err);
  const Outcome drawn = shell(
      fmt::format("{} {} --dpi 12 -o {}", tool("cardrender"), folder / "game/deck.goblin", folder / "out/"));
  CHECK_MESSAGE((drawn.status == 0 && drawn.err.empty()), drawn.err);
  return read_text(folder / "game/deck.goblin");
}

std::string start_from(const std::string& csv, const std::vector<std::string>& options = {}) {
  const Scratch folder;
  return start_from(folder, folder.write("in.csv", csv), options);
}

std::string columns_of(const std::string& source) {
  return std::string(split(split(source, "Sheet: Cards\n").at(1), "\n\n")[0]) + '\n';
}

}  // namespace

TEST_CASE("without a sheet, the project is a sample that checks cleanly") {
  const Scratch folder;
  const Outcome made = tmplc({"new", folder / "a/b"});
  CHECK((made.status == 0 && has(made.out, "Wrote 2 files")));
  CHECK(tmplc({"check", folder / "a/b/deck.goblin", "--strict"}).status == 0);
  CHECK(std::ranges::count(read_text(folder / "a/b/deck.goblin"), '\n') <= 130);
  check_snapshot("tests/tooling/scaffold/sample", ".goblin", read_text(folder / "a/b/deck.goblin"));
}

TEST_CASE("columns get their types from their cells") {
  CHECK(columns_of(start_from("name,serial,weight,suit,family,foil,ink,qty,spare\n"
                              "A,007,1.5,Cups,Sea Folk,yes,#102030,2,\n"
                              "B,12,,cups,Sea Folk,,#ffffff,,\n"
                              "C,13,-2,Coins,Hill Folk,no,,0,\n")) ==
        "  column name: Text\n  column serial: Text\n  column weight: Number\n  column suit: Suit\n"
        "  column family: Text\n  column foil: Bool\n  column ink: Color\n  column qty: Number = 1\n"
        "  column spare: Text\n");
}

TEST_CASE("any header becomes a name") {
  CHECK(columns_of(start_from("Card Name,Coût (€),if,2nd,row,Имя,\"a \"\"b\"\" [c]\",X,x,X,accent\n"
                              "a,b,c,d,e,f,g,h,i,j,k\n")) ==
        "  column card_name \"Card Name\": Text\n  column cout \"Coût (€)\": Text\n"
        "  column column_if \"if\": Text\n  column column_2nd \"2nd\": Text\n  column column_row \"row\": "
        "Text\n"
        "  column column_6 \"Имя\": Text\n  column a_b_c \"a \\\"b\\\" [[c]\": Text\n  column x \"X\": Text\n"
        "  column x_2 \"x 2\": Text\n  column x_3 \"X 3\": Text\n  column column_accent \"accent\": Text\n");
}

TEST_CASE("the header is found under titles, whatever the separator") {
  const std::string expected = "  column name: Text\n  column cost: Number\n  column text: Text\n";
  for (const char* csv :
       {"name,cost,text\nA,1,x y\nB,2,\n", "My deck\n\nname,cost,text\nA,1,x y\nB,2,\n",
        "Deck,draft 3,\nname,cost,text\nA,1,x y\n", "sep=;\nname;cost;text\nA;15;a, b, c, d, e\n",
        "name\tcost\ttext\nA\t1\ta,b;c\n", "name,cost,text\nA,1\nB,2\nC,3,x y\n"}) {
    CAPTURE(csv);
    CHECK(columns_of(start_from(csv)) == expected);
  }
  CHECK(columns_of(start_from("name\nSalt; pepper\nOil\nRice\n")) == "  column name: Text\n");
}

TEST_CASE("where the header is in doubt, it is asked for") {
  const Scratch folder;
  const std::string sheet = folder.write("in.csv", "Moon landing;1969\nSteam engine;1712\nPrinting;1450\n");
  const Outcome asked = tmplc({"new", folder / "asked", "--from", sheet});
  CHECK((asked.status == 1 && has(asked.err, "S019") && has(asked.err, "--no-header")));
  const std::string moves = folder.write(
      "moves.csv", "Back,Move back two spaces\nOn,Move on three spaces\nStop,Lose one turn now\n");
  CHECK(has(tmplc({"new", folder / "asked", "--from", moves}).err, "S019"));
  start_from(folder, sheet, {"--no-header"});
  CHECK(read_text(folder / "game/Cards.csv") == "A,B\nMoon landing,1969\nSteam engine,1712\nPrinting,1450\n");
  CHECK(columns_of(start_from("my,deck\nup,down\nA hat,A goose\n", {"--header-row", "2"})) ==
        "  column up: Text\n  column down: Text\n");
  CHECK(tmplc({"new", folder / "both", "--from", sheet, "--no-header", "--header-row", "1"}).status == 2);
  CHECK(tmplc({"new", folder / "none", "--from", ""}).status == 2);
}

TEST_CASE("the first card of a tiny list is never taken for its header in silence") {
  const Scratch folder;
  const auto start = [&](const char* csv) {
    return tmplc({"new", folder / "game", "--from", folder.write("in.csv", csv)});
  };
  for (const char* csv : {"Ox\nElephant\nCrocodile\n", "Back,3\nOn,2\n", "Ace,A\nTwo,2\nThree,3\n",
                          "Imp,Fire\nElf,Wood\nEnt,Wood\nBoar,Wood\n"}) {
    CHECK_MESSAGE(has(start(csv).err, "S019"), std::string(csv));
  }
  CHECK(has(start("Picture\nGuitar\n").out, "`Picture` is the header; --no-header"));
  CHECK(has(start_from("Monster,Bite\nImp,3\n"), "column bite"));
  CHECK(has(start_from("Dare\n" + join(std::vector<std::string>(8, "Sing a whole song"), "\n")),
            "column dare"));
}

TEST_CASE("a decimal comma is printed as it was typed") {
  const Scratch folder;
  CHECK(columns_of(start_from(folder, folder.write("in.csv", "name;weight;qty\nAxe;1,5;2,0\n"))) ==
        "  column name: Text\n  column weight: Text\n  column qty: Number = 1\n");
  const std::string cards = tmplc({"build", folder / "game/deck.goblin"}).out;
  CHECK(has(cards, R"({"text":"\n1,5"})"));
}

TEST_CASE("no column or digit is lost, and typed line ends and tags work") {
  const Scratch folder;
  start_from(folder, folder.write("in.csv", "name,price,rules,\nAxe,1.50,<b>Chop</b>%nDraw 2*3*4,z1\n"));
  CHECK(read_text(folder / "game/Cards.csv").starts_with("name,price,rules,D\n"));
  const std::string cards = tmplc({"build", folder / "game/deck.goblin"}).out;
  const std::string_view front = split(split(cards, "\"front\":").at(1), "\"back\":")[0];
  for (const char* text : {"1.50", "\"Chop\"", "\\nDraw 2*3*4", "z1"})
    CHECK_MESSAGE(has(std::string(front), text), text);
}

TEST_CASE("a percent sign before a word is no line end") {
  CHECK_FALSE(has(start_from("name,rules\nTea,100%natural\n"), "%n"));
  CHECK(has(start_from("name,rules\nTea,Gain 1%nDraw\n"), "%n"));
}

TEST_CASE("a working workbook gives cards, and word of its errors and other tabs") {
  const Scratch folder;
  const std::string units = R"(<sheetData><row><c t="str"><v>name</v></c><c t="str"><v>ratio</v></c></row>)"
                            R"(<row><c t="str"><v>Imp</v></c><c t="e"><v>#DIV/0!</v></c></row>)"
                            R"(<row><c t="str"><v>Elf</v></c><c s="1"><v>6.666</v></c></row></sheetData>)";
  const std::string book =
      zipped(with_formats(workbook_parts({{"Units", units}, {"Relics", units}}), {"0.00"}));
  const Outcome made = tmplc({"new", folder / "game", "--from", folder.write("in.xlsx", book)});
  CHECK(
      (made.status == 0 && has(made.err, "warning[S020]: the column `ratio`") && has(made.out, "`Relics`")));
  CHECK(read_text(folder / "game/Cards.csv") == "name,ratio\nImp,\nElf,6.67\n");
}

TEST_CASE("pictures are found in the folders around the sheet's") {
  for (const char* cell : {"a.jpg", "img/big/a.jpg", "../img/big/a.jpg"}) {
    const Scratch folder;
    folder.write("theirs/img/big/a.jpg", read_text(project_path("tests/render/pictures/quarters.jpg")));
    start_from(folder, folder.write("theirs/data/a.csv", fmt::format("name,image\nA,{}\n", cell)));
    CHECK(has(listing(folder / "game"), "./img/big/a.jpg"));
    CHECK(has(tmplc({"build", folder / "game/deck.goblin"}).out, R"("img/big/a.jpg")"));
  }
}

TEST_CASE("a sheet is copied as it is, or tidied where the compiler could not read it so") {
  const Scratch kept;
  start_from(kept, project_path("tests/frontend/sheet/saved/merged-title.xlsx"));
  CHECK(read_text(kept / "game/Cards.xlsx") ==
        read_text(project_path("tests/frontend/sheet/saved/merged-title.xlsx")));
  const Scratch tidied;
  start_from(tidied, tidied.write("in.csv", "name;cost\nCaf\xE9;1,5\n"), {"--encoding", "windows-1252"});
  CHECK(read_text(tidied / "game/Cards.csv") == "name,cost\nCafé,\"1,5\"\n");
}

TEST_CASE("a tidied copy lies beside a sheet of its own name") {
  for (const char* name : {"game/Cards.csv", "game/cards.csv"}) {
    const Scratch folder;
    CHECK(
        has(start_from(folder, folder.write(name, "name,cost,cost\nA,1,2\n")), "file: \"Cards-tidied.csv\""));
  }
}

TEST_CASE("the copy is named where the folder has another file that could be the Sheet") {
  const Scratch folder;
  folder.write("game/cards.xlsx", read_text(project_path("tests/frontend/sheet/saved/merged-title.xlsx")));
  CHECK(has(start_from(folder, folder.write("in.csv", "name,cost\nA,1\n")), "file: \"Cards.csv\""));
}

TEST_CASE("a sheet and pictures that lie in the folder are used where they are") {
  const Scratch folder;
  folder.write("game/art/a.jpg", read_text(project_path("tests/render/pictures/quarters.jpg")));
  CHECK(has(start_from(folder, folder.write("game/my cards.csv", "name,art\nA,art/a.jpg\n")),
            "file: \"my cards.csv\""));
  CHECK(listing(folder / "game") == ".\n./art\n./art/a.jpg\n./deck.goblin\n./my cards.csv\n");
}

TEST_CASE("pictures are found beside the sheet and copied, and never from elsewhere") {
  const Scratch folder;
  const std::string picture = read_text(project_path("tests/render/pictures/quarters.jpg"));
  for (const char* name : {"in/images/a.jpg", "in/images/unused.jpg", "outside.jpg"})
    folder.write(name, picture);
  const std::string source = start_from(
      folder, folder.write("in/a.csv", "name,image\nA,a.jpg\nB,../../outside.jpg\nC,\nD,late.png\n"));
  CHECK(listing(folder / "game") == ".\n./Cards.csv\n./deck.goblin\n./images\n./images/a.jpg\n");
  CHECK(has(source, "\"|../../outside.jpg|late.png|\""));
  CHECK(has(tmplc({"build", folder / "game/deck.goblin"}).out, "images/a.jpg"));
  CHECK(has(start_from("name,image\nA,a.jpg\n"), "let draw_pictures: false"));
}

TEST_CASE("text that no font has is pointed out, and --font brings one") {
  const Scratch folder;
  const std::string sheet = folder.write("in.csv", "name,rules\n山札,**Bold** words\n");
  const Outcome bare = tmplc({"new", folder / "bare", "--from", sheet});
  CHECK((bare.status == 0 && has(bare.err, "in.csv:2:1: warning[R002]")));
  const std::string font = project_path("tests/frontend/goblin/pictures/fonts/cjk.ttf");
  CHECK(has(start_from(folder, sheet, {"--font", font}), "regular: \"fonts/cjk.ttf\""));
  CHECK(tmplc({"new", folder / "bad", "--font", sheet}).status == 2);
}

TEST_CASE("random sheets give projects that draw without a word") {
  const std::vector<std::string> headers = {
      "name",     "Cost",  "type", "rules", "flavor",    "count", "id",  "Text", "card",  "Größe", "9 {x}",
      "a\nb [c]", "Color", "set",  "Row",   "type_part", "true",  "art", "Face", "notes", "halo",  "Enum"};
  const std::string prose = "Draw two cards, then discard one of them. ";
  const std::vector<std::vector<std::string>> kinds = {
      {"1", "20", "0", "3"},
      {"-1.25", "123456789012", "X"},
      {"Red", "red", "Blue"},
      {"if", "Text", "full"},
      {"Sea Folk", "a \"b\" [c]", "{T}: \\"},
      {"yes", "no"},
      {"#ffffff", "#102030"},
      {"a.png", "b.jpg"},
      {"WWWWWWWWWWWWWWWWWWWWWWWWWWWWWW", "a\nb\nc"},
      {prose, "**Fly** {HEARTS}\\n{color:red}now{/color}", join(std::vector(12, prose), "\n")},
      {std::string(300, 'W'), "{alias:x} 🙂"}};
  std::mt19937 random(7);
  const auto pick = [&](const auto& items) { return items[random() % items.size()]; };
  for (int round = 0; round < 60; ++round) {
    const std::size_t width = 1 + random() % (round % 3 == 0 ? 45 : 9);
    std::vector<std::vector<std::string>> records(5);
    for (std::size_t column = 0; column < width; ++column) {
      const std::vector<std::string> kind = pick(kinds);
      records[0].push_back(pick(headers));
      for (std::size_t row = 1; row < records.size(); ++row)
        records[row].push_back(row > 1 && random() % 4 == 0 ? "" : pick(kind));
    }
    std::string csv;
    for (const std::vector<std::string>& record : records) csv += sheet::csv_record(record);
    CAPTURE(round);
    start_from(csv, {"--header-row", "1"});
  }
}

TEST_CASE("nothing is overwritten, and a failure leaves nothing behind") {
  const Scratch folder;
  folder.write("a/Cards.csv", "mine");
  const Outcome refused = tmplc({"new", folder / "a"});
  CHECK((refused.status == 2 && has(refused.err, "Cards.csv") && has(refused.err, "F003")));
  CHECK(read_text(folder / "a/Cards.csv") == "mine");
  std::filesystem::create_directory(folder / "b");
  std::filesystem::create_symlink("../elsewhere", folder / "b/deck.goblin");
  CHECK(tmplc({"new", folder / "b"}).status == 2);
  for (const char* bad : {"name\n\"open", "name,cost\n", ""})
    CHECK(tmplc({"new", folder / "c", "--from", folder.write("bad.csv", bad)}).status == 1);
  CHECK(shell(fmt::format("ulimit -f 1; {} new {}", tool("tmplc"), folder / "d/e")).status == 2);
  CHECK(listing(folder.path()) == ".\n./a\n./a/Cards.csv\n./b\n./b/deck.goblin\n./bad.csv\n");
}

}  // namespace cardlathe::test
