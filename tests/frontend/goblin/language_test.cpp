#include <doctest/doctest.h>

#include "base/number.h"
#include "frontend/goblin/goblin_support.h"

namespace cardlathe::test {
namespace {

// Each span as `text`, `<icon>` or `<@asset>`, with its style in front.
std::string spans_of(const ir::Card& card) {
  std::string text;
  for (const ir::TextSpan& span : std::get<ir::Text>(card.front->front().shape).spans) {
    std::string style = span.color ? span.color->hex() : "";
    if (span.weight) style += "b";
    if (span.italic) style += "i";
    if (span.scale != 1) style += number_text(span.scale);
    if (span.font) style += span.font->id;
    const char* form = span.kind == ir::TextSpan::Kind::text   ? "{}"
                       : span.kind == ir::TextSpan::Kind::icon ? "<{}>"
                                                               : "<@{}>";
    const std::string content = fmt::format(fmt::runtime(form), span.content);
    text += style.empty() ? content : fmt::format("({} {})", style, content);
  }
  return text;
}

// The text, then any codes.
std::string shown(const std::string& expression, const std::string& before = "",
                  const std::string& more = "") {
  const Compiled compiled =
      compile(before + program_with(node("Text | x: 0 | y: 0 | size: 1 | text: " + expression + more)));
  const std::string text =
      !compiled.cards.empty() && compiled.cards[0].front ? spans_of(compiled.cards[0]) : "";
  return compiled.diagnostics.empty() ? text : text + "!" + compiled.codes();
}

std::string marked_up(const std::string& text) { return shown('"' + text + '"', "", " | markup: true"); }

using Cases = std::vector<std::pair<std::string, std::string>>;

}  // namespace

TEST_CASE("expressions and functions give their values") {
  for (const auto& [expression, expected] :
       Cases{{"1 + 2 * -3 % 4", "-1"},
             {"3 * if 1 > 2 then 1 else 2 + 5", "21"},
             {"0.1 + 0.2", "0.30000000000000004"},
             {"1 / 8000 - 1", "-0.999875"},
             {"-0.05", "-0.05"},
             {"0 * -1", "0"},
             {"if 1 > 2 and 1 / 0 > 1 or not false then \"y\" else \"n\"", "y"},
             {"1 % 0", "!D008"},
             {"min(3, 1, 2) + max(4, 50)", "51"},
             {"round(-2.5) + round(0.5) * 100", "97"},
             {"floor(-1.5) * ceil(1.2) * abs(-2) * sqrt(9)", "-24"},
             {"sin(180) + cos(90) + sin(-270)", "1"},
             {"mm(63.5) + round(pt(180))", "40"},
             {"len(\"né🐉\")", "3"},
             {"number(\" 1e2 \")", "100"},
             {"parts(\" \", \",\") + parts(\"a,,b\", \",\") * 10", "30"},
             {"part(\"a, b ,c\", \",\", 1)", "b"},
             {"part(\"a\", \",\", 1)", ""},
             {"upper(trim(\" straße \"))", "STRASSE"},
             {"lower(\"ÉA\")", "éa"},
             {"replace(\"a.b.\", \".\", \"..\")", "a..b.."},
             {"replace(\"ab\", \"\", \"x\")", "ab"},
             {"fixed(2.5, 0)", "3"},
             {"fixed(-0.001, 2)", "0.00"},
             {"fixed(-1.125, 2)", "-1.13"},
             {"if contains(\"haystack\", \"st\") then 1 else 0", "1"},
             {R"("\"a\" [[b] \\ [lang]")", R"("a" [b] \ en)"}}) {
    CHECK_MESSAGE(shown(expression) == expected, expression);
  }
  CHECK(shown("\"[a:04] [b:06] [a:01]\"", "let a: -7\nlet b: 1.25\n") == "-007 001.25 -7");
}

TEST_CASE("colour functions mix and fade") {
  const Compiled compiled = compile(program_with(node(
      "Qr | x: 0 | y: 0 | size: 1 | data: 1 | color: mix(black, white, 0.2) | background: alpha(red, 0.2)")));
  const auto& qr = std::get<ir::Qr>(compiled.cards.at(0).front->front().shape);
  CHECK(qr.color.hex() == "#333333");
  CHECK(qr.background.hex() == "#ff000033");
}

TEST_CASE("a bare case resolves by what stands beside it") {
  const std::string enums =
      "Enum: A\n  case Both\n  case OnlyA\nEnum: B\n  case Both\nlet b: B.Both\nlet a: OnlyA\nlet t: "
      "\"[a][b]\"\n";
  CHECK(shown("if Both == [b] then Both else OnlyA", enums) == "Both");
  CHECK(shown("upper([b])", enums) == "BOTH");
  CHECK(shown("if OnlyA == [b] then 1 else 2", enums) == "!E002");
  CHECK(shown("if [ghost] == Both then 1 else 2", enums) == "!E002");
}

TEST_CASE("markers are found in the evaluated text") {
  for (const auto& [text, expected] :
       Cases{{"a{HEARTS}{{b} {c {asset:x} {", "a<HEARTS>{b} {c <@x> {!W005"},
             {"{open {{", "{open {{"},
             {"{color:red}a{color:#0000ff}{D6}{/color}b{/color}{/color}",
              "(#ff0000 a)(#0000ff <D6>)(#ff0000 b){/color}"},
             {"{color:red}a{color:blue}b{/color}", "{color:red}a(#0000ff b)"},
             {"{ODD ONE}{alias:odd}", "<ODD ONE>{ODD ONE}{alias:odd}!W004 D005"},
             {"**a** {br}{size:2}b{/size}", "**a** {br}{size:2}b{/size}"}}) {
    CHECK_MESSAGE(shown('"' + text + '"', "let odd: \"{ODD ONE}{alias:odd}\"\n") == expected, text);
  }
}

TEST_CASE("a string works out the expressions in it, and a cell does not") {
  for (const auto& [text, expected] :
       Cases{{R"("a[= 1 + 2]b[=upper("c")]")", "a3bC"},
             {R"("[= if [row] > 0 then "]" else "["]")", "!E001"},
             {R"("[= if [row] > 0 then "]" else "[["]")", "]"},
             {R"("[= if [row] > 0 then \"y\" else \"n\"]")", "y"},
             {R"("[= lower("A[= [row] + 1]")] [[= 1]")", "a2 [= 1]"},
             {R"("[= [row] * 7:03]")", "007"},
             {R"("[= "a":03]")", "!E003"},
             {R"("[= 1:3]")", "!E001"},
             {R"("[= true]")", "!E003"},
             {R"("[= ]")", "!E001"},
             {R"("[= 1 # 2]")", "!E001"},
             {R"("[= 1 2]")", "!E001"},
             {R"("[= 1")", "!E001"},
             {"[= 1]", "!E001"},
             {repeated("\"[= ", 2000) + "1" + repeated("]\"", 2000), "!E001"}}) {
    CHECK_MESSAGE(shown(text) == expected, text.substr(0, 60));
  }
  const Compiled compiled = compile("Sheet: Items\n  column t: Text\nTemplate: Face\n" +
                                        node("Text | x: 0 | y: 0 | size: 1 | text: \"[t]\"") + card_block(),
                                    "t\n[= 1 + 1]\n");
  CHECK(spans_of(compiled.cards.at(0)) == "[= 1 + 1]");
}

TEST_CASE("`empty` sees a blank cell through parameters, lets and lookups") {
  const Compiled compiled = compile(
      "Sheet: Items\n  key: id\n  column id: Text\n  column cost: Number\nlet price: [cost]\n"
      "Template: Inner\n  param n: Number\n  param t: Text\n  let tests: \"[= if empty([n]) then 1 else 0][= "
      "if empty([t]) then 1 else 0]\"\n" +
          node(
              R"(Text | x: 0 | y: 0 | size: 1 | text: "[tests][= if empty(lookup(Items.cost, "b")) then 1 else 0]")") +
          "Template: Outer\n  param n: Number\n" +
          node("Inner | n: if [row] < 3 then [n] else 0 | t: \"[n]\"") + "Template: Face\n" +
          node("Outer | n: [price]") + card_block(),
      "id,cost\na,0\nb,\nc,\n");
  REQUIRE(compiled.codes().empty());
  CHECK(spans_of(compiled.cards.at(0)) == "001");
  CHECK(spans_of(compiled.cards.at(1)) == "111");
  CHECK(spans_of(compiled.cards.at(2)) == "011");
}

TEST_CASE("markup nests, and what finds no partner stays as it is") {
  for (const auto& [text, expected] :
       Cases{{"**a** *b* ***c***", "(b a) (i b) (bi c)"},
             {"**a *b***, *c **d** e*", "(b a )(bi b), (i c )(bi d)(i  e)"},
             {"*a**b**c*", "(i a)(bi b)(i c)"},
             {"2 * 3 * 4 and **open", "2 * 3 * 4 and **open"},
             {"**a** 2*3 or X*2, 1+*/1+*", "(b a) 2*3 or X*2, 1+*/1+*"},
             {"*X*2 un*a*b", "(i X)2 un(i a)b"},
             {"*a *b {*}c{*}", "*a *b *c*"},
             {"{size:2}a{size:0.25}b{/size}{/size}{size:0}c{/size}", "(2 a)(0.5 b){size:0}c{/size}"},
             {"{font:courier}*{D6}*{/font}a{br}b", "(icourier <D6>)a b"},
             {"<b>a <I>b</I></b><br />c<em>d</em>", "(b a )(bi b) c(i d)"},
             {"1<2 <b>c> &lt;i&gt; R&D </i> <", "1<2 <b>c> <i> R&D </i> <"},
             {"{ **a**", "{ (b a)"}}) {
    CHECK_MESSAGE(marked_up(text) == expected, text);
  }
}

TEST_CASE("an unknown font or an unclosed star in one cell harms no other card") {
  const Compiled compiled =
      compile("Sheet: Items\n  column t: Text\nTemplate: Face\n" +
                  node("Text | x: 0 | y: 0 | size: 1 | markup: true | text: [t]") + card_block(),
              "t\n**a\n{font:Nope}b{/font}\n{font:courier}c\nd**\n");
  CHECK(compiled.codes() == "D015");
  REQUIRE(compiled.cards.size() == 4);
  CHECK(spans_of(compiled.cards[0]) == "**a");
  CHECK(spans_of(compiled.cards[1]) == "b");
  CHECK(spans_of(compiled.cards[2]) == "{font:courier}c");
  CHECK(spans_of(compiled.cards[3]) == "d**");
}

TEST_CASE("a let keeps the meaning of the place where it is written") {
  const Compiled compiled =
      compile(program_with("  Repeat: 1 as i\n    let outer: [i]\n    Repeat: 2 as i\n      If: [i] == 1\n" +
                           node("Text | x: 0 | y: 0 | size: 1 | text: [outer]", 4)));
  CHECK(spans_of(compiled.cards.at(0)) == "0");
}

TEST_CASE("copies share their faces unless they differ") {
  const std::string text = "Text | x: 0 | y: 0 | size: 1 | text: ";
  const Compiled alike = compile(program_with(node(text + "[copy] * 0"), "  count: 2\n"));
  CHECK(alike.cards.at(0).front == alike.cards.at(1).front);
  CHECK(alike.cards[1].stem == "Main-001");
  const Compiled backs = compile("Template: Reverse\n" + node(text + "[copy]") +
                                 program_with(node(text + "1"), "  count: 2\n  Back: Reverse\n"));
  CHECK(backs.cards.at(0).front == backs.cards.at(1).front);
  CHECK(backs.cards[0].back != backs.cards[1].back);
  CHECK(backs.cards[1].stem == "Main-001-c2");
}

TEST_CASE("one bad copy fails all copies, and a bad virtual column none") {
  const Compiled copies =
      compile(program_with(node("Text | x: 0 | y: 0 | size: 1 | text: 1 / ([copy] - 3)"), "  count: 3\n"));
  CHECK(copies.codes() == "D008");
  CHECK(std::ranges::count(copies.cards, nullptr, &ir::Card::front) == 3);
  const Compiled column =
      compile("Sheet: Items\n  virtual column v: Number = 1 / 0\nTemplate: Face\n" + card_block());
  CHECK(column.codes() == "D008");
  CHECK(column.cards.at(0).front != nullptr);
  CHECK(column.cards[0].fields.back().empty());
}

TEST_CASE("equal faces may share a name, but different ones never do") {
  const std::string sheet =
      "Sheet: Items\n  column t: Text\nTemplate: Face\n" + node("Text | x: 0 | y: 0 | size: 1 | text: [t]");
  const Compiled compiled = compile(sheet + card_block("  name: \"Main-003\"\n"), "t\na\na\nb\n");
  CHECK(compiled.codes() == "D013");
  CHECK(compiled.cards.at(1).stem == "Main-003");
  CHECK(compiled.cards.at(2).front == nullptr);
  CHECK(compiled.cards[2].stem != "Main-003");
}

}  // namespace cardlathe::test
