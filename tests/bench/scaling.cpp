// Whether ten times the input costs about ten times the time, for each way in which an input can grow.
// usage: bench_scaling [PART_OF_A_NAME]
#include <sys/resource.h>

#include <functional>

#include "base/strings.h"
#include "support/inputs.h"
#include "support/render_support.h"
#include "support/workbook.h"

namespace cardlathe::test {
namespace {

struct Growth {
  const char* name;
  int size;  // The smaller.
  const char* command;
  std::function<Parts(int)> files;
};

constexpr const char* kData = "tmplc data deck.goblin";
constexpr const char* kRender = "cardrender deck.goblin --dpi 50 --jobs 1 -o out/";
constexpr const char* kCards = "tmplc build cards.csv --pack builtin";
constexpr const char* kScript = "untapc build a.untap";
constexpr const char* kScenario = "untapc run a.scenario.json";

Parts sheet(const std::string& csv, const std::string& face = kTextFace) {
  return {{"S.csv", csv}, {"deck.goblin", goblin_deck(face)}};
}
Parts declaring(const std::string& declarations) {
  return {{"deck.goblin", goblin_deck(kTextFace, declarations)}};
}
Parts drawing(const std::string& body) {
  return {{"S.csv", "a\na.svg\n"}, {"deck.goblin", goblin_deck(kPictureFace)}, {"a.svg", svg_of(body)}};
}
Parts boxed(const std::string& cell) {
  return sheet("a\n" + cell + "\n",
               "TextBox:\n  x: 0\n  y: 0\n  width: 9\n  height: 9\n  size: 1\n  min_size: 0.01\n  markup: "
               "true\n  text: [a]");
}
Parts wide(int columns) {
  return {
      {"S.csv", "a" + repeated(",c@", columns) + "\n" + repeated("x" + repeated(",1", columns) + "\n", 5)},
      {"deck.goblin", replace_all(goblin_deck(kTextFace), "Sheet: S\n",
                                  "Sheet: S\n" + repeated("  column c@: Number\n", columns))}};
}
Parts decks(int count) {
  const std::string deck = goblin_deck(kTextFace);
  return {{"deck.goblin",
           deck + repeated(replace_all(deck.substr(deck.find("Card:")), "Card: D", "Card: D@"), count)}};
}
Parts workbook(const std::string& rows) {
  const std::string header = "<row><c t='inlineStr'><is><t>a</t></is></c></row>";
  return {{"S.xlsx", zipped(workbook_parts({{"S", "<sheetData>" + header + rows + "</sheetData>"}}))},
          {"deck.goblin", goblin_deck(kTextFace)}};
}
Parts script(const std::string& body) { return {{"a.untap", "#grammar 3\nonReady() {\n" + body + "}\n"}}; }
Parts scenario(const std::string& cards, const std::string& steps) {
  return {{"a.scenario.json", R"({"players":[{"name":"A","cards":{"play-1":[)" + cards +
                                  R"("Z"]}}],"steps":[)" + steps + R"({"tap":"c1"}]})"}};
}

// clang-format off
const Growth kGrowths[] = {
    {"CSV rows", 20'000, kData, [](int n) { return sheet("a\n" + repeated("x@\n", n)); }},
    {"CSV cell", 1'000'000, kData, [](int n) { return sheet("a\n\"" + repeated("\"\"", n) + "\"\n"); }},
    {"CSV columns", 1'600, kData, wide},
    {"CSV unread columns", 1'600, kData, [](int n) { return sheet("a" + repeated(",c@", n) + "\nx\n"); }},
    {"CSV bad cells", 10'000, kData, [](int n) { return sheet("a\n" + repeated("x@\n", n), replace_all(kTextFace, "x: 1", "x: 1 / 0")); }},
    {"XLSX rows", 10'000, "tmplc data deck.goblin --sheet S=S.xlsx", [](int n) { return workbook(repeated("<row><c><v>@</v></c></row>", n)); }},
    {"Goblin lets", 10'000, kData, [](int n) { return declaring(repeated("let n@: @\n", n)); }},
    {"Goblin unknown names", 2'000, kData, [](int n) { return Parts{{"deck.goblin", goblin_deck(kTextFace + repeated("\nlet n@: [m@]", n))}}; }},
    {"Goblin templates", 5'000, kData, [](int n) { return declaring(repeated("Template: T@\n  F:\n", n)); }},
    {"Goblin unknown templates", 2'000, kData, [](int n) { return declaring(repeated("Template: T@\n  U@:\n", n)); }},
    {"Goblin cases", 10'000, kData, [](int n) { return declaring("Enum: E\n" + repeated("  case C@\n", n)); }},
    {"Goblin decks", 1'000, kData, decks},
    {"Goblin long line", 20'000, kData, [](int n) { return declaring("let t: \"" + repeated("[row] é", n) + "\"\n"); }},
    {"Goblin errors on a line", 2'000, kData, [](int n) { return sheet("a\nx\n", replace_all(kTextFace, "[a]", '"' + repeated("[m@]", n) + '"')); }},
    {"one word", 9'000, kRender, [](int n) { return boxed(std::string(n, 'x')); }},
    {"words", 1'500, kRender, [](int n) { return boxed(repeated("w@ ", n)); }},
    {"markup", 1'000, kRender, [](int n) { return boxed(repeated("**a** {", n)); }},
    {"missing pictures", 200, kRender, [](int n) { return sheet("a\n" + repeated("absent@.png\n", n), kPictureFace); }},
    {"IR cards", 300, "cardrender deck.jsonl --dpi 9 -o a.pdf", [](int n) { return Parts{{"deck.jsonl", deck_of({std::size_t(n), plain_front("#ff0000")})}}; }},
    {"IR keys", 20'000, "cardrender deck.jsonl -o a.pdf", [](int n) { return Parts{{"deck.jsonl", deck_of({repeated("\"k@\":1,", n) + plain_front("#ff0000")})}}; }},
    {"SVG elements", 3'000, kRender, [](int n) { return drawing(repeated("<rect id='r@' width='1' height='1'/>", n)); }},
    {"SVG attributes", 30, kRender, [](int n) { return drawing(repeated("<g" + repeated(" a@='1'", n) + "/>", 500)); }},
    {"SVG path", 20'000, kRender, [](int n) { return drawing("<path d='M0 0" + repeated("l.001.001", n) + "'/>"); }},
    {"SVG outlined text", 2'000, kRender, [](int n) { return drawing("<text rotate='1'>" + repeated("<tspan>a</tspan>", n) + "</text>"); }},
    {"card rows", 300, kCards, [](int n) { return Parts{{"cards.csv", "name,type\n" + repeated("Same,Land\n", n)}}; }},
    {"card columns", 1'600, kCards, [](int n) { return Parts{{"cards.csv", "name,type" + repeated(",c@", n) + "\nA,Land\n"}}; }},
    {"card rules", 300, kCards, [](int n) { return Parts{{"cards.csv", "name,type,rules\nA,Land," + repeated("{T} (a", n) + "\n"}}; }},
    {"card word", 1'900, kCards, [](int n) { return Parts{{"cards.csv", "name,type,rules\nA,Land," + std::string(n, 'x') + "\n"}}; }},
    {"decklist", 300, "tmplc data deck.txt --pack builtin --cards all.json", [](int n) {
       return Parts{{"deck.txt", repeated("1 Card @\n1 Absent @\n", n)},
                    {"all.json", "[" + repeated(R"({"object":"card","name":"Card @","type_line":"Land"},)", n) + R"({"object":"card","name":"Z"}])"}}; }},
    {"Untap lets", 4'000, kScript, [](int n) { return script(repeated("let n@ = @;\n", n)); }},
    {"Untap unknown names", 4'000, kScript, [](int n) { return script(repeated("let n@ = m@;", n)); }},
    {"Untap long line", 20'000, kScript, [](int n) { return script("log(1" + repeated(" + 1", n) + ");"); }},
    {"scenario cards", 5'000, kScenario, [](int n) { return scenario(repeated("\"C@\",", n), ""); }},
    {"scenario steps", 2'000, kScenario, [](int n) { return scenario(repeated("\"C@\",", n), repeated(R"({"move":"c@","to":"hand-1"},)", n)); }},
};
// clang-format on

double seconds_of_children() {
  rusage usage{};
  getrusage(RUSAGE_CHILDREN, &usage);
  const auto seconds = [](const timeval& time) {
    return static_cast<double>(time.tv_sec * 1'000'000 + time.tv_usec) / 1e6;
  };
  return seconds(usage.ru_utime) + seconds(usage.ru_stime);
}

std::pair<double, int> seconds_and_status(const Growth& growth, int size) {
  const Scratch project;
  project.write("S.csv", "a\nx\n");
  for (const auto& [name, content] : growth.files(size)) project.write(name, content);
  const double start = seconds_of_children();
  const int status = shell(fmt::format("cd '{}' && ulimit -t 20 && {}{} >/dev/null 2>&1", project / "",
                                       tool(""), growth.command))
                         .status;
  return {seconds_of_children() - start, status};
}

}  // namespace
}  // namespace cardlathe::test

int main(int argc, char** argv) {
  using namespace cardlathe::test;
  fmt::print("{:26}{:>10}{:>10}{:>10}{:>7}{:>7}\n", "CPU time", "n", "ms", "ms at 10n", "ratio", "exit");
  for (const Growth& growth : kGrowths) {
    if (argc > 1 && !has(growth.name, argv[1])) continue;
    const double small = seconds_and_status(growth, growth.size).first;
    const auto [large, status] = seconds_and_status(growth, 10 * growth.size);
    fmt::print("{:26}{:10}{:10.0f}{:10.0f}{:7.1f}{:7}\n", growth.name, growth.size, small * 1e3, large * 1e3,
               large / small, status);
  }
}
