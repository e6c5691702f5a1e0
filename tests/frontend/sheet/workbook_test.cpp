#include "support/workbook.h"

#include <doctest/doctest.h>

#include "base/strings.h"
#include "frontend/sheet/codes.h"
#include "reading.h"
#include "support/support.h"

namespace cardlathe::test {
namespace {

std::string text_cell(std::string_view address, std::string_view text) {
  return fmt::format(R"(<c r="{}" t="inlineStr"><is><t>{}</t></is></c>)", address, text);
}

// The columns `a` and `b`, then `rows`.
std::string table(const std::string& rows) {
  return "<sheetData><row>" + text_cell("A1", "a") + text_cell("B1", "b") + "</row>" + rows + "</sheetData>";
}

std::string read_ab(const Parts& parts) { return outcome(zipped(parts), columns({"a", "b"})); }

std::string read_row(const std::string& cells, const std::string& strings = "") {
  return read_ab(workbook_parts({{"Cards", table("<row>" + cells + "</row>")}}, strings));
}

Tab named_tab(const std::string& name, const std::string& attributes = "") {
  return {name, table("<row>" + text_cell("A2", name) + "</row>"), attributes};
}

// Overwrites the unpacked size that the archive states for a part.
void misstate_size(std::string& archive, const std::string& part, std::uint32_t size) {
  for (const std::size_t at : {archive.find(part) - 8, archive.rfind(part) - 22}) {
    for (std::size_t i = 0; i < 4; ++i) archive[at + i] = static_cast<char>(size >> (8 * i));
  }
}

}  // namespace

TEST_CASE("a long tab, which is parsed in pieces, reads as it does when a comment forbids that") {
  std::string rows;
  std::string strings;
  for (int i = 0; i < 3000; ++i) {
    strings += fmt::format("<si><t>text {} &amp; more</t></si>\n<si/>", i);
    rows += fmt::format(R"(<row><c t="s"><v>{}</v></c><c><v>{}</v></c></row> <row/>)", 2 * i, i);
  }
  const auto read = [&](const std::string& more_rows, const std::string& comment,
                        const std::string& prefix = "") {
    Parts parts = workbook_parts({{"Cards", table(rows + more_rows + comment + rows) +
                                                R"(<mergeCells><mergeCell ref="A4:B4"/></mergeCells>)"}},
                                 strings + comment + strings);
    for (auto& [name, xml] : parts) {
      for (const char* tag : {"sheetData", "row", "sst", "si"}) {
        for (const char* open : {"<", "</"})
          xml = replace_all(xml, fmt::format("{}{}", open, tag), fmt::format("{}{}{}", open, prefix, tag));
      }
    }
    return read_ab(parts);
  };
  const std::string whole = read("", "<!-- </row></si></sheetData> -->");
  CHECK(has(whole, "text 2999 & more"));
  CHECK((read("", "") == whole));
  CHECK((read("", "", "x:") == whole));
  CHECK(has(read("<row><c></row>", ""), sheet::kBadWorkbook));
}

TEST_CASE("the tab is the one so named, else the first visible one that fits") {
  const std::string book = zipped(workbook_parts({named_tab("Old", R"(state="hidden")"), named_tab("Sheet1"),
                                                  named_tab("my cards"), named_tab("My Cards")}));
  const auto read = [&](const std::string& name, const std::string& tab) {
    return outcome(book, {.columns = {{"a"}}, .name = name, .tab = tab});
  };
  CHECK(read("My Cards", "") == "[My Cards]");
  CHECK(read("MyCards", "") == "[my cards]");
  CHECK(read("Units", "") ==
        "S012 0:0 the tab `Sheet1` is read, but `my cards` and `My Cards` have the columns too[Sheet1]");
  const Tab notes{"Notes", "<sheetData><row>" + text_cell("A1", "Read me") + "</row></sheetData>"};
  CHECK(read_ab(workbook_parts({notes, named_tab("Final")})) == "[Final|]");
  CHECK(read("My Cards", "Old") == "[Old]");
  CHECK(read("", "Units") ==
        "S007 0:0 the workbook has no tab `Units`; it has `Old`, `Sheet1`, `my cards`, `My Cards`");
  CHECK(read_ab(workbook_parts({named_tab("Old", R"(state="veryHidden")")})).starts_with("S007"));
  CHECK(has(outcome(book, columns({"c"})), "in the tab `Sheet1`"));
}

TEST_CASE("parts are found through relationships, and elements by their local names") {
  Parts parts = workbook_parts({named_tab("Chart"), named_tab("Data")});
  std::string& links = parts["xl/_rels/book.xml.rels"];
  links = replace_all(links, R"(worksheet" Target="tabs/0)", R"(chartsheet" Target="tabs/0)");
  links = replace_all(links, "tabs/1.xml", "/xl/other/../Tabs/1.xml");
  std::string& tab = parts["xl/tabs/1.xml"];
  tab = replace_all(replace_all(tab, "<", "<x:"), "<x:/", "</x:");
  CHECK(read_ab(parts) == "[Data|]");
}

TEST_CASE("cells are placed by their addresses") {
  const std::string rows = "<row>" + text_cell("B9", "2") + text_cell("A9", "1") + text_cell("XFD9", "far") +
                           R"(</row><row r="5"><c/><c><v>3</v></c></row><row><c><v>4</v></c></row>)" +
                           "<row>" + text_cell("A1048576", "5") + "</row>";
  const std::string book = zipped(workbook_parts({{"Cards", table(rows)}}));
  CHECK(outcome(book, columns({"a", "b"})) == "[|3][4|][1|2][5|]");
  const sheet::Sheet sheet = read_good(book, columns({"b"}));
  CHECK(sheet.place(1, 0).line == 9);
  CHECK(sheet.place(1, 0) == Place{"cards", 9, 2, 0, 0, "Cards!B9: 2", 3});
  for (const char* address : {"XFE2", "A1048577", "A0", "A99999999999", "AAAAAAAAAAAAAAAA2", "2", "A"}) {
    CHECK(read_row(text_cell(address, "x")).starts_with("S009"));
  }
}

TEST_CASE("strings") {
  CHECK(read_row(R"(<c t="s"><v>1</v></c>)",
                 "<si><t>x</t></si><si><r><rPr><b/></rPr><t>Fly</t></r><r><t> </t></r><r><t>high</t></r>"
                 "<rPh><t>furai</t></rPh></si>") == "[Fly high|]");
  CHECK(read_row(text_cell("A2", "1_x000D_\n2_x000D_3&#13;&#10;4") + text_cell("B2", "&lt;<![CDATA[&]]>")) ==
        "[1\n2\n3\n4|<&]");
  CHECK(read_row(text_cell("A2", "_x005F_x0041_ _x00e9_ _xZZZZ_ _x41") +
                 text_cell("B2", "_xD83D__xDE00__xD83D_")) == "[_x0041_ é _xZZZZ_ _x41|😀\uFFFD]");
  CHECK(read_row(R"(<c t="s"><v>7</v></c>)") ==
        "S006 0:0 the workbook is damaged: the text of cell A2 is missing");
  CHECK(read_row(text_cell("A2", "\xE9")).starts_with("S006"));
  CHECK(read_row(text_cell("A2", "\xC3") + text_cell("B2", "\xA9")).starts_with("S006"));
  CHECK(read_ab(workbook_parts({named_tab("Data"), named_tab("\xE9")})) == "[Data|]");
  CHECK(read_ab(workbook_parts({{"\xE9", table("")}})).starts_with("S006"));
}

TEST_CASE("numbers, truth values and dates") {
  CHECK(read_row("<c><v>0.30000000000000004</v></c><c><v>12.0</v></c>") == "[0.3|12]");
  CHECK(read_row("<c><v>7.0000000000000007E-2</v></c><c><v>1E+15</v></c>") == "[0.07|1000000000000000]");
  CHECK(read_row("<c><v>-0</v></c><c><v>1234567890123456</v></c>") == "[0|1234567890123460]");
  CHECK(read_row(R"(<c t="b"><v>1</v></c><c t="b"><v>0</v></c>)") == "[TRUE|FALSE]");
  CHECK(read_row(R"(<c t="d"><v>2024-02-01</v></c><c><v/></c>)") == "[2024-02-01|]");
}

TEST_CASE("a formula gives its saved value") {
  CHECK(read_row(R"(<c><f>1+1</f><v>3</v></c><c t="str"><f>""</f><v></v></c>)") == "[3|]");
  CHECK(read_row(R"(<c><f>1</f><v></v></c><c><f>2</f></c>)") ==
        "S008 2:1 the formula in cell A2 was saved without its value");
  CHECK(read_row(R"(<c/><c t="str"><f>A2</f></c>)").starts_with("S008 2:2"));
  CHECK(read_row(R"(<c t="e"><f>1/0</f><v>#DIV/0!</v></c>)") ==
        "S008 2:1 cell A2 holds the formula error `#DIV/0!`");
  CHECK(read_row(R"(<c><v>1</v></c><c/><c t="e"><v>#N/A</v></c><c><f>1</f></c>)") == "[1|]");
}

TEST_CASE("a merged range has its value in the first column of each of its rows") {
  std::string rows;
  for (int row = 2; row <= 5; ++row)
    rows += fmt::format("<row><c><v>{0}1</v></c><c><v>{0}2</v></c></row>", row);
  const std::string merges =
      R"(<mergeCells><mergeCell ref="A4:B4"/><mergeCell ref="B2:B3"/><mergeCell ref="?"/></mergeCells>)";
  CHECK(read_ab(workbook_parts({{"Cards", table(rows) + merges}})) == "[21|22][31|22][41|][51|52]");
}

TEST_CASE("text is what a cell shows, and a number is its value") {
  const std::string rows = R"(<row><c s="1"><v>0.25</v></c><c s="1"><v>0.255</v></c></row>)"
                           R"(<row><c s="2"><v>0</v></c><c s="2"><v>0</v></c></row>)";
  const std::string book = zipped(with_formats(workbook_parts({{"Cards", table(rows)}}), {"9", "0;-0;"}));
  CHECK(outcome(book, columns({"a", "b"})) == "[25%|26%][|]");
  CHECK(outcome(book, {.columns = {{"a"}, {.name = "b", .holds = sheet::Holds::numbers}}}) ==
        "[25%|0.255][|0]");
}

TEST_CASE("a workbook may count its days from 1904") {
  Parts parts =
      with_formats(workbook_parts({{"Cards", table(R"(<row><c s="1"><v>366</v></c></row>)")}}), {"14"});
  CHECK(read_ab(parts) == "[1900-12-31|]");
  parts["xl/book.xml"] =
      replace_all(parts["xl/book.xml"], "<sheets>", R"(<workbookPr date1904="1"/><sheets>)");
  CHECK(read_ab(parts) == "[1905-01-01|]");
}

TEST_CASE("a stat that became a date is an error, unless it still shows what was typed") {
  const auto read = [](const char* header, const char* format, sheet::Holds holds = sheet::Holds::text) {
    const std::string rows = "<sheetData><row>" + text_cell("A1", header) +
                             R"(</row><row><c s="1"><v>46420</v></c></row></sheetData>)";
    return outcome(zipped(with_formats(workbook_parts({{"Cards", rows}}), {format})),
                   {.columns = {{.name = header, .holds = holds}}});
  };
  CHECK(read("P/T", "16") ==
        "S016 2:1 `2-Feb` under `P/T` is a date: spreadsheets turn a typed `2/2` or `1-3` into one");
  CHECK(read("P/T", "m/d") == "[2/2]");
  CHECK(read("size", "m/d", sheet::Holds::numbers).starts_with("S016"));
  CHECK(read("born", "16").ends_with("into one[2-Feb]"));
  CHECK(read("born", "d mmmm") == "[2 February]");
}

TEST_CASE("bold and italic runs become tags, which never split a marker") {
  const auto tagged = [](const std::string& runs) {
    const sheet::Sheet sheet =
        read_good(zipped(workbook_parts({{"Cards", table(R"(<row><c t="s"><v>0</v></c></row>)")}},
                                        "<si>" + runs + "</si>")),
                  columns({"a"}));
    return sheet.tagged(0, 0) != nullptr ? *sheet.tagged(0, 0) : "plain";
  };
  CHECK(tagged("<r><rPr><b/></rPr><t>Fly </t></r><r><rPr><i/></rPr><t>far\naway</t></r>") ==
        "<b>Fly</b> <i>far</i>\n<i>away</i>");
  CHECK(tagged("<r><rPr><b/></rPr><t>Pay {</t></r><r><t>T} now</t></r>") == "<b>Pay {T}</b> now");
  CHECK(tagged(R"(<r><rPr><b val="0"/></rPr><t>Fly</t></r>)") == "plain");
}

TEST_CASE("rows hidden by hand get a warning, and those that a filter hides do not") {
  const std::string rows = table(R"(<row hidden="1"><c><v>1</v></c></row><row><c><v>2</v></c></row>)");
  CHECK(read_ab(workbook_parts({{"Cards", rows}})) ==
        "S014 2:0 row 2 is hidden, but read like any other[1|][2|]");
  const std::string filter =
      R"(<autoFilter ref="A1:B3"><filterColumn colId="0"><filters/></filterColumn></autoFilter>)";
  CHECK(read_ab(workbook_parts({{"Cards", rows + filter}})) == "[1|][2|]");
}

TEST_CASE("other formats and damaged workbooks are named as such") {
  CHECK(has(read_ab({{"content.xml", "<x/>"}}), "an OpenDocument file"));
  CHECK(has(read_ab({{"cards.csv", "a,b"}}), "a ZIP archive with no XLSX or ODS workbook"));
  CHECK(has(outcome("\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1", {}), "an .xls workbook or one with a password"));
  Parts parts = workbook_parts({named_tab("Cards")});
  CHECK(has(outcome(zipped(parts).substr(0, 300), {}), "cut short"));
  parts["xl/tabs/0.xml"].resize(100);
  CHECK(has(read_ab(parts), "`xl/tabs/0.xml` is not XML"));
  parts.erase("xl/tabs/0.xml");
  CHECK(has(read_ab(parts), "`xl/tabs/0.xml` is missing"));
}

TEST_CASE("a part is refused before it fills the memory") {
  std::string book = zipped(workbook_parts({named_tab("Cards")}));
  misstate_size(book, "xl/tabs/0.xml", sheet::kMaxPartBytes + 1);
  CHECK(has(outcome(book, {}), "over the limit of 256 MiB unpacked"));
  misstate_size(book, "xl/tabs/0.xml", 20);
  CHECK(has(outcome(book, {}), "does not unpack"));
  CHECK(has(read_ab(workbook_parts({{"Cards", std::string(2 * sheet::kMaxPartNodes, '<')}})),
            "tags and attributes"));
}

TEST_CASE("a few cells far apart do not make a huge table") {
  std::string header;
  for (std::size_t i = 0; i < sheet::kMaxColumns; ++i) header += fmt::format("<c><v>{}</v></c>", i);
  std::string rows = "<row>" + header + "</row>";
  for (std::size_t i = 0; i <= sheet::kMaxCells / sheet::kMaxColumns; ++i)
    rows += "<row><c><v>1</v></c></row>";
  const std::string book = zipped(workbook_parts({{"Cards", "<sheetData>" + rows + "</sheetData>"}}));
  CHECK(has(outcome(book, {.other_columns = true}), "the sheet is over the limit of"));
}

}  // namespace cardlathe::test
