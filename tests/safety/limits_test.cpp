#include <doctest/doctest.h>

#include "base/strings.h"
#include "output/png/png_encoder.h"
#include "support/project.h"
#include "support/workbook.h"

namespace cardlathe::test {
namespace {

constexpr int kDeep = 200'000;
constexpr const char* kRender = "cardrender deck.goblin --dpi 50 -o out/";

std::string nested(std::string_view open, std::string_view inner, std::string_view close, int depth = kDeep) {
  return repeated(open, depth).append(inner) + repeated(close, depth);
}

std::string text_face(std::string_view value) { return replace_all(kTextFace, "[a]", value); }

// A few bytes that say that they unpack to 4 GB.
std::string with_false_sizes(std::string zip) {
  for (const auto& [signature, offset] : {std::pair("PK\x01\x02", 24), {"PK\x03\x04", 22}}) {
    for (std::size_t at = zip.find(signature); at != std::string::npos; at = zip.find(signature, at + 1))
      zip.replace(at + offset, 4, "\xF0\xFF\xFF\xF0");
  }
  return zip;
}

}  // namespace

TEST_CASE_FIXTURE(Project, "picture bombs are refused") {
  write("deck.goblin", goblin_deck(kPictureFace));
  write("S.csv", "a\nbomb\n");
  const auto picture = [](const char* name) {
    return read_text(project_path("tests/render/pictures") / name);
  };
  std::string jpeg = picture("quarters.jpg");
  jpeg.replace(jpeg.find("\xFF\xC0") + 5, 4, "\xEE\xEE\xEE\xEE");
  for (const std::string& bomb :
       {picture("bomb.png"), jpeg, picture("quarters.gif").replace(6, 4, "\xEE\xEE\xEE\xEE")}) {
    write("bomb", bomb);
    check_refused(kRender, "picture size limit");
  }
  check_done("truncate -s 5G bomb");
  check_refused(kRender, "file size limit");
  check_refused("tmplc data deck.goblin --sheet S=/dev/zero", "file size limit");
}

TEST_CASE_FIXTURE(Project, "ZIP bombs are refused") {
  write("deck.goblin", goblin_deck(kTextFace));
  write("cards.csv", "name,type\nA,Land\n");
  write("false.xlsx", with_false_sizes(zipped(workbook_parts({{"S", "<sheetData/>"}}))));
  check_refused("tmplc data deck.goblin --sheet S=false.xlsx", "limit");
  write("large.xlsx", zipped(workbook_parts({{"S", std::string(270 << 20, ' ')}})));
  check_refused("tmplc data deck.goblin --sheet S=large.xlsx", "limit of 256 MiB");
  write("pack.zip", with_false_sizes(zipped({{"pack.json", "{}"}})));
  check_refused("tmplc check cards.csv --pack pack.zip", "limit of 512 MiB");
}

TEST_CASE_FIXTURE(Project, "deep nesting is refused in every format of JSON") {
  const std::string deep = nested("[", "", "]");
  for (const char* name :
       {"deep.json", "deep.jsonl", "deep.cardgoblin.json", "pack/pack.json", "a.scenario.json"})
    write(name, R"({"a":)" + deep + "}");
  write("cards.csv", "name,type\nA,Land\n");
  write("a.untap", "");
  write("deck.goblin", goblin_deck(kTextFace, "Icons: set\n  from: \"deep.json\"\n"));
  for (const char* command :
       {"cardrender deep.jsonl -o out/", "tmplc check deep.cardgoblin.json",
        "tmplc check deep.json --pack builtin", "tmplc check cards.csv --pack pack",
        "tmplc check cards.csv --pack builtin --collection deep.json",
        "tmplc check cards.csv --pack builtin --cards deep.json", "tmplc check deck.goblin",
        "untapc run a.scenario.json", "untapc check a.untap --game deep.json"})
    check_refused(command, "400");
  write("groups.jsonl",
        deck_of({R"("front":)" + nested(R"([{"kind":"group","x":0,"y":0,"width":1,"height":1,"children":)",
                                        "[]", "}]", 150)}));
  check_refused("cardrender groups.jsonl -o out/", "128");
}

TEST_CASE_FIXTURE(Project, "deep nesting is refused, or harmless, in every other format") {
  for (const std::string& value : {nested("(", "1", ")"), nested("-", "1", ""), nested("abs(", "1", ")")}) {
    write("deck.goblin", goblin_deck(text_face(value)));
    check_refused(kRender, "500");
  }
  write("a.untap", "onReady() { log(" + nested("(", "1", ")") + ") }");
  check_refused("untapc check a.untap", "100");
  write("deck.goblin", goblin_deck(kPictureFace));
  write("S.csv", "a\na.svg\n");
  write("a.svg", svg_of(nested("<g>", "<text>x</text>", "</g>")));
  check_refused(kRender, "SVG depth limit");
  write("a.svg", svg_of("<rect id='n0'/>" + repeated("<use id='n@' href='#n^'/>", 3000)));
  check_refused(kRender, "SVG depth limit");
  write("deck.goblin", goblin_deck(kTextFace + "\n  markup: true"));
  write("S.csv", "a\n" + nested("{font:courier}", "x", "{/font}") + "\n");
  CHECK(run(kRender).status <= 1);
  write(
      "S.xlsx",
      zipped(workbook_parts({{"S", "<sheetData><row><c t='inlineStr'><is>" +
                                       nested("<r>", "<t>a</t>", "</r>") + "</is></c></row></sheetData>"}})));
  CHECK(run("tmplc data deck.goblin --sheet S=S.xlsx").status <= 1);
  copy("tests/frontend/designer/probe", "pack");
  write("cards.csv", "name,type\nA,Land\n");
  write("pack/layers/paper.svg", svg_of("<rect width='{{= " + nested("(", "1", ")") + "}}'/>"));
  check_refused("tmplc check cards.csv --pack pack", "error[C");
}

TEST_CASE_FIXTURE(Project, "what doubles at each step is refused, or done once") {
  write("deck.goblin",
        goblin_deck(text_face("[t60]"), "let t0: \"ab\"\n" + repeated("let t@: \"[t^][t^]\"\n", 60)));
  check_refused(kRender, "16 MiB");
  write("deck.goblin",
        goblin_deck(text_face("\"[n60]\""), "let n0: 1\n" + repeated("let n@: [n^] + [n^]\n", 60)));
  check_done(kRender);
  write("deck.goblin",
        goblin_deck("T60:", "Template: T0\n  " + replace_all(text_face("\"x\""), "\n", "\n  ") + "\n" +
                                repeated("Template: T@\n  T^:\n  T^:\n", 60)));
  check_refused(kRender, "10000");
  write("0.goblin", "");
  for (int i = 1; i <= 70; ++i)
    write(fmt::format("{}.goblin", i), repeated(fmt::format("Import: \"{}.goblin\"\n", i - 1), 2));
  write("deck.goblin", goblin_deck(kTextFace, "Import: \"60.goblin\"\n"));
  check_done(kRender);
  write("deck.goblin", goblin_deck(kTextFace, "Import: \"70.goblin\"\n"));
  check_refused(kRender, "64");
  write("deck.goblin", goblin_deck(kPictureFace));
  write("S.csv", "a\na.svg\n");
  write("a.svg", "<!DOCTYPE svg [<!ENTITY e '" + std::string(100'000, 'x') + "'>]>" +
                     svg_of(repeated("&e;", 100'000)));
  check_refused(kRender, "SVG size limit");
}

TEST_CASE_FIXTURE(Project, "huge and non-finite numbers are refused") {
  const std::string rectangle = "Rectangle:\n  x: 0\n  y: 0\n  height: 5\n  color: red\n  width: ";
  const std::string huge = "1" + std::string(30, '0');
  for (const auto& [rest, message] : {std::pair<std::string, std::string>(huge, "limit"),
                                      {"1 / 0", "error[D0"},
                                      {"5\n  shadow: black\n  shadow_blur: " + huge, "limit"},
                                      {"5\n  stroke: black\n  dash: 0.0000001", "limit"}}) {
    write("deck.goblin", goblin_deck(rectangle + rest));
    for (const char* output : {"out/", "deck.pdf"})
      check_refused(std::string("cardrender deck.goblin -o ") + output, message);
  }
  write("deck.goblin", goblin_deck(kTextFace));
  for (const char* option :
       {"--dpi 1e9", "--dpi inf", "--dpi nan", "--jobs 100000", "--bleed 1e9", "--max-side 99999"})
    check_refused(std::string("cardrender deck.goblin -o out/ ") + option, "limit of");
  write("deck.goblin", replace_all(goblin_deck(kTextFace), "_mm: 20", "_mm: 1900"));
  check_refused("cardrender deck.goblin -o out/", "face size limit");
  write("deck.goblin", goblin_deck(kTextFace) + "  count: " + huge + "\n");
  check_refused("tmplc data deck.goblin >/dev/null", "1000000");
}

TEST_CASE_FIXTURE(Project, "a flood of unknown names is reported without a search for each") {
  write("deck.goblin", goblin_deck(kTextFace + repeated("\nlet n@: [m@]", 15'000)));
  check_refused("tmplc check deck.goblin", "`[m15000]` is no column");
}

TEST_CASE_FIXTURE(Project, "a die without a whole number of sides gets a warning") {
  write(
      "a.scenario.json",
      R"({"players":[{"name":"A","helpers":[{"script":["#grammar 3","die \"D\" { sides: 2.5 }"]}]}],"steps":[]})");
  check_refused("untapc run a.scenario.json --strict", "a whole number");
}

TEST_CASE_FIXTURE(Project, "a cell of a million characters is refused where it is drawn") {
  for (const std::string& cell :
       {std::string(1'000'000, 'x'), repeated("a ", 500'000), repeated("{T}*", 250'000)}) {
    write("S.csv", "a\n" + cell + "\n");
    for (const std::string& face :
         {kTextFace,
          std::string(
              "TextBox:\n  x: 0\n  y: 0\n  width: 9\n  height: 9\n  size: 1\n  markup: true\n  text: [a]")}) {
      write("deck.goblin", goblin_deck(face));
      check_refused(kRender, "limit");
    }
    CHECK(check_done("tmplc data deck.goblin").size() > cell.size());
    write("cards.csv", "name,type,rules\nA,Land," + cell + "\n");
    check_refused("cardrender cards.csv --pack builtin --dpi 50 -o out/", "limit");
  }
}

TEST_CASE_FIXTURE(Project, "a face that would take minutes or gigabytes is refused by its limit") {
  const auto check_node = [&](const std::string& nodes, std::string_view limit) {
    write("deck.jsonl",
          deck_of({R"("front":[)" + nodes + "]"}, R"({"type":"resource","id":"big","path":"big.png"})"));
    check_refused("cardrender deck.jsonl --dpi 30 -o a.png", limit);
  };
  const std::string box = R"("x":0,"y":0,"width":10,"height":10,)";
  const std::string text = R"({"kind":"textbox",)" + box + R"("size":0.1,)";
  assets::Bitmap clear(2000, 2000);
  clear.rows.clear();
  write("big.png", png::encode_png(clear, 300));
  check_node(repeated(R"({"kind":"group",)" + box + R"("opacity":0.9,"children":[)", 17) +
                 R"({"kind":"rect",)" + box + R"("color":"#000000"})" + repeated("]}", 17),
             "times the face's area");
  check_node(text + R"("stroke":"#000000","stroke_width":3,"spans":[{"text":")" +
                 repeated("lorem ipsum ", 300) + R"("}]})",
             "million overlaps");
  check_node(text + R"("spans":[{"text":"a)" + repeated("\u0301", 30'000) + R"("}]})", "combining marks");
  check_node(R"({"kind":"rect",)" + box + R"("color":{"gradient":"linear","angle":0,"stops":[)" +
                 repeated(R"({"offset":0,"color":"#000000"},)", 50'000) +
                 R"({"offset":1,"color":"#ffffff"}]}})",
             "stops");
  check_node(R"({"kind":"group",)" + box + R"("children":[)" +
                 repeated(R"({"kind":"image","x":0,"y":0,"width":@,"height":@,"src":"big"},)", 300) + text +
                 R"("spans":[]}]})",
             "megapixels");
}

TEST_CASE_FIXTURE(Project, "a long text is searched for another in linear time, and not too often") {
  write("deck.goblin", goblin_deck("Text:\n  x: 0\n  y: 0\n  size: 1\n  text: if contains([t20], \"[t18]b\") "
                                   "then \"y\" else part([t20], \"[t18]b\", 1)",
                                   "let t0: \"aaaa\"\n" + repeated("let t@: \"[t^][t^]\"\n", 20)));
  check_done("tmplc build deck.goblin");
  write(
      "deck.goblin",
      goblin_deck("Repeat: 500 as i\n  Text:\n    x: len([t19]) + [i]\n    y: 0\n    size: 1\n    text: [a]",
                  "let t0: \"aaaa\"\n" + repeated("let t@: \"[t^][t^]\"\n", 19)));
  check_refused("tmplc build deck.goblin", "read more than the limit");
}

TEST_CASE_FIXTURE(Project, "the deepest chain of lets needs no stack from the shell") {
  write("deck.goblin", goblin_deck("Text:\n  x: [n4900]\n  y: 0\n  size: 1\n  text: [a]",
                                   "let n0: 1\n" + repeated("let n@: [n^]\n", 4900)));
  // A sanitizer's frames are larger than any that we plan for.
  if (!is_sanitized())
    check_done("ulimit -s 512; tmplc build deck.goblin && cardrender deck.goblin -o a.png");
  check_done("tmplc build deck.goblin");
}

TEST_CASE_FIXTURE(Project, "a font that is cut short or has lost its outlines is refused") {
  const std::string whole = read_text(project_path("fonts/spectral/Spectral_400Regular.ttf"));
  std::string blank = whole;
  blank.replace(blank.find("loca"), 4, "locb");
  write("deck.goblin", goblin_deck(kTextFace + "\n  font: Own", "Font: Own\n  regular: \"own.ttf\"\n"));
  for (const std::string& font : {whole.substr(0, whole.size() * 3 / 5), blank}) {
    write("own.ttf", font);
    check_refused("cardrender deck.goblin -o a.png", "damaged or cut short");
  }
}

}  // namespace cardlathe::test
