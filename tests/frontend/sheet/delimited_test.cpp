#include <doctest/doctest.h>

#include <random>

#include "base/strings.h"
#include "frontend/sheet/codes.h"
#include "reading.h"
#include "support/support.h"

namespace cardlathe::test {
namespace {

std::string read_ab(std::string bytes, const std::string& encoding = "") {
  sheet::Request request = columns({"a", "b"});
  request.encoding = encoding;
  return outcome(std::move(bytes), request);
}

}  // namespace

TEST_CASE("any line end ends a record, and is LF inside a cell") {
  CHECK(read_ab("a,b\r1,2\r\n3,4\n5,6") == "[1|2][3|4][5|6]");
  CHECK(read_ab("a,b\n\"1\r\n2\r3\n4\",\"\r\"") == "[1\n2\n3\n4|\n]");
}

TEST_CASE("quotes") {
  CHECK(read_ab("a,b\n\"1,\"\"2\"\"\",\"\"\"\"\n") == "[1,\"2\"|\"]");
  CHECK(read_ab("a,b\n12\" ruler,a \"b\" c\n") == "[12\" ruler|a \"b\" c]");
  CHECK(read_ab("a,b\n\"Hi\" she said,\"x\"  \n") == "[\"Hi\" she said|x]");
  CHECK(read_ab("a,b\n1,\"Hi, you\" she said\n") == "S002 2:3 text follows the quote that closes this cell");
}

TEST_CASE("an unclosed quote is reported where it opens") {
  const std::string message = " the quote that opens this cell is never closed";
  CHECK(read_ab("a,b\n1,2\n3,\"4\n5,6\n") == "S002 3:3" + message);
  CHECK(read_ab("a,b\n\"1,2\n3,\"4\"\n") == "S002 2:1" + message);
  CHECK(read_ab("a,b,notes\n1,2,\"oops\n3,4,\n") == "S002 2:5" + message);
  CHECK(read_ab("\"Title\na,b\n1,2\n") == "S002 1:1" + message);
  CHECK(read_ab("a,\"b\n1,2\n") == "S002 1:3" + message);
  CHECK(read_ab("\"Marsh, Fen\" draft\na,b\n1,2\n") == "[1|2]");
}

TEST_CASE("the separator is the first that gives a header") {
  CHECK(read_ab("a;b\n1,5;x\ty\n") == "[1,5|x\ty]");
  CHECK(read_ab("a\tb\n1,5\tx;y\n") == "[1,5|x;y]");
  CHECK(read_ab("sep=;\n\"a\";\"b\"\n\"1;\";\"2\"\n") == "[1;|2]");
  CHECK(read_ab("a;b\na,b\n1,2\n") == "[1|2]");
  CHECK(outcome("a\nx;y\n", columns({"a"})) == "[x;y]");
  CHECK(outcome("a\t\nx\t\n", columns({"a"})) == "[x]");
}

TEST_CASE("blank rows are skipped, short ones padded, and text is never trimmed") {
  CHECK(read_ab("a,b,notes\n\n ,\u00A0,kept out\n1\n 2 , 007\n,,,,\n") == "[1|][ 2 | 007]");
  CHECK(read_ab("a,b\n").empty());
}

TEST_CASE("a space typed after every separator is kept, with a warning") {
  CHECK(read_ab("a, b\n1, 2\n3, 4\n") ==
        "S010 2:3 the space after each separator is read as part of the next cell[1| 2][3| 4]");
  CHECK(read_ab("a, b, c, d\n1, 2,\"3\", 4\n").starts_with("S010"));
  CHECK(read_ab("a, b\n1,2\n") == "[1|2]");
}

TEST_CASE("a cell beyond the header is an error") {
  CHECK(read_ab("a,b\n1,2, ,\n3,Draw, then discard\n") ==
        "S005 3:8 ` then discard` lies beyond the header's 2 columns: quote any cell that holds a comma");
  CHECK(read_ab("a,b,\n1,2,total\n") == "[1|2]");
  std::string many = "a,b\n";
  for (int i = 0; i < 100; ++i) many += "1,2,3\n";
  CHECK(split(read_ab(many), "\n").size() == sheet::kMaxReportedCells);
}

TEST_CASE("a comma is a decimal mark only in a semicolon file") {
  const sheet::Sheet semicolons =
      read_good("a;b\n -1,5\u00A0;2.5e1\n1.234,5;1,2,3\ninf;\n", columns({"a", "b"}));
  CHECK(semicolons.to_number(semicolons.cell(0, 0)) == -1.5);
  CHECK(semicolons.to_number(semicolons.cell(0, 1)) == 25);
  for (std::size_t i = 2; i < 6; ++i) CHECK_FALSE(semicolons.to_number(semicolons.cell(i / 2, i % 2)));
  CHECK(semicolons.is_blank(2, 1));
  CHECK_FALSE(read_good("a\n\"1,500\"\n", columns({"a"})).to_number("1,500"));
}

TEST_CASE("a byte order mark wins over the named encoding") {
  using namespace std::string_literals;
  CHECK(read_ab("a,b\n\x80,\xE9", "windows-1252") == "[€|é]");
  CHECK(read_ab("\xEF\xBB\xBF"
                "a,b\n€,é",
                "windows-1252") == "[€|é]");
  CHECK(read_ab("\xFE\xFF\0a\0,\0b\0\n\x20\xAC"s, "windows-1252") == "[€|]");
  CHECK(read_ab("a,b\n" + std::string(20'000, '\xE9'), "latin1").size() == 40'003);
}

TEST_CASE("bytes that do not decode are an error with their line") {
  using namespace std::string_literals;
  CHECK(read_ab("a,b\n1,2\n3,Caf\xE9\n").starts_with("S001 3:6 this is not UTF-8 text"));
  CHECK(read_ab("a,b\n1,\xE9", "utf8").starts_with("S001 2:3"));
  CHECK(read_ab("\xFF\xFE"
                "a\0\n\0\0\xD8x\0"s)
            .starts_with("S001 2:1 this is not UTF-16LE text"));
  CHECK(read_ab("a\0,\0b\0"s).starts_with("S001 1:2"));
  CHECK(read_ab("a\0,\0b\0\n\0x\0"s, "utf-16le") == "[x|]");
  CHECK(read_ab("a,b", "klingon").starts_with("F001"));
}

TEST_CASE("a cell's place is where it is written") {
  sheet::Request request = columns({"b", "a"});
  const sheet::Sheet sheet = read_good("Title\na,b\n\"é\né\",\"x,y\"\n\nshort\n", request);
  CHECK(sheet.place(0, 0) == Place{"cards", 4, 4, 4, 9, "é\",\"x,y\""});

  CHECK(sheet.place(1, 0) == Place{"cards", 6, 1, 6, 6, "short"});

  CHECK(sheet.header_place(0) == Place{"cards", 2, 3, 2, 4, "a,b"});
}

TEST_CASE("a row has a limit of columns") {
  const std::string full(sheet::kMaxColumns - 2, ',');
  CHECK(read_ab("a,b" + full + "\n1,2" + full) == "[1|2]");
  CHECK(has(read_ab("a,b\n1,2," + full), "over the limit of 16384 columns"));
  CHECK(has(read_ab("a,b," + full), "over the limit of 16384 columns"));
}

TEST_CASE("any cells that are written with quotes read back the same") {
  std::mt19937 random(7);
  const std::vector<std::string> pieces = {"x", "\"", ",", ";", "\t", "\n", " ", "é"};
  for (int round = 0; round < 300; ++round) {
    const char separator = ",;\t"[round % 3];
    std::string file = std::string("a") + separator + "b\r\n";
    std::string expected;
    for (int i = 0; i < 6; ++i) {
      std::string cell = i % 2 == 0 ? "x" : "";
      while (random() % 5 != 0) cell.insert(0, pieces[random() % pieces.size()]);
      file += fmt::format("\"{}\"{}", replace_all(cell, "\"", "\"\""), i % 2 == 0 ? separator : '\n');
      expected += i % 2 == 0 ? "[" + cell + "|" : cell + "]";
    }
    CHECK(read_ab(file) == expected);
  }
}

}  // namespace cardlathe::test
