#include <doctest/doctest.h>

#include <cstdlib>
#include <pugixml.hpp>

#include "frontend/simulator/untapc_support.h"
#include "support/system.h"
#include "support/workbook.h"

namespace cardlathe::test {
namespace {

constexpr const char* kRaid = "examples/harbor/raid.scenario.json";

std::string with_file(const std::string& file, const std::string& steps = "") {
  return fmt::format(
      R"({{"players": [{{"name": "one", "helpers": [{{"scriptFile": "{}"}}]}}], "steps": [{}]}})", file,
      steps);
}

}  // namespace

TEST_CASE("a built program runs as its source does") {
  const Scratch folder;
  const std::string script = folder.write(
      "a.untap",
      "state n = 0\nbox 'B' { }\nonTurnEnd() { for x of [1, 2].where(it > 1) { n = n + x; log(n); } }");
  REQUIRE(untapc({"build", script, "-o", folder / "a.json"}).status == 0);
  CHECK(untapc({"build", script}).out == read_text(folder / "a.json"));
  const Outcome from_source =
      untapc({"run", folder.write("s.json", with_file("a.untap", R"({"nextTurn": 2})"))});
  CHECK(records(from_source.out, "log").at(1)["text"] == "4");
  CHECK(untapc({"run", folder.write("s.json", with_file("a.json", R"({"nextTurn": 2})"))}).out ==
        from_source.out);
  CHECK(untapc({"build", script, "-o", script}).status == 2);
  const Outcome broken = untapc({"build", "-"}, "onReady() { nope(); }");
  CHECK(broken.status == 1);
  CHECK(broken.out.empty());
}

TEST_CASE("test shows expected against actual, and writes JUnit and coverage") {
  const Scratch folder;
  folder.write("a.untap", "onTurnEnd() {\n  if (me.life > 5) { tip('<high>'); }\n}\nonTag('x') { }\n");
  folder.write("a.scenario.json", with_file("a.untap", R"({"nextTurn": 1}, {"expectTip": "high"})"));
  folder.write("b.scenario.json",
               with_file("a.untap", R"({"nextTurn": 1}, {"expect": "me.life == 5"}, {"expectTip": "low"})"));
  const Outcome outcome = untapc({"test", folder.path(), "--coverage", "--junit", folder / "out.xml"});
  CHECK(outcome.status == 1);
  CHECK(replace_all(outcome.out, folder / "", "") ==
        "ok    a.scenario.json\nFAIL  b.scenario.json\n"
        "a.untap:2: never reached: the false branch of this `if`\na.untap:4: never reached: onTag(\"x\")\n"
        "coverage: 2 of 4 handlers and branches reached\n1 passed, 1 failed\n");
  CHECK(has(outcome.err, "error[U702]: step 2: expected `me.life == 5`, but `me.life` is 20"));
  pugi::xml_document xml;
  REQUIRE(xml.load_string(read_text(folder / "out.xml").c_str()));
  const pugi::xml_node suite = xml.child("testsuites").child("testsuite");
  CHECK(suite.attribute("failures").as_int() == 1);
  CHECK(has(suite.last_child().child_value("failure"),
            "expected a tip with \"low\", but the last step gave \"<high>\""));
  CHECK(untapc({"test", Scratch().path()}).status == 2);
}

TEST_CASE("a malformed scenario is refused at its place") {
  const auto refusal = [](const std::string& json) {
    const Outcome outcome = untapc({"run", "-"}, json);
    CHECK(outcome.status == 2);
    CHECK(outcome.out.empty());
    return outcome.err;
  };
  CHECK(has(refusal("{\n \"playres\": []}"), "-:2:2: error[U601]: a scenario has no key `playres`"));
  CHECK(has(refusal("{\"players\": [,]}"), "not valid JSON"));
  CHECK(has(refusal(scenario("", "", R"("hand": [])")), "write its id, `hand-1`"));
  CHECK(has(refusal(scenario("", R"({"tap": "c2"})", R"("hand-1": ["Bolt"])")), "no card with the id `c2`"));
  CHECK(has(refusal(scenario("", R"({"wait": 1, "refresh": true})")), "one verb"));
  CHECK(has(refusal(scenario("", R"({"nextTrun": 1})")), "did you mean `nextTurn`?"));
  CHECK(has(refusal(scenario("", R"({"wait": 1, "by": "two"})")), "no player `two`"));
  CHECK(has(refusal(scenario("", "", R"("hand-1": [{"title": "A", "id": "c2"}, "B"])")), "`c2` is already"));
  CHECK(has(refusal(scenario("", "", R"("hand-1": [{"title": "A", "count": 100001}])")), "from 0 to 100000"));
  CHECK(has(refusal(with_file("../outside.untap")), "outside the project folder"));
}

TEST_CASE("a scenario's key that is no slip for a known one only warns") {
  const Outcome outcome =
      untapc({"run", "-"}, R"({"description": "", "_x": 1, "players": [{"name": "one"}]})");
  CHECK(outcome.status == 0);
  CHECK(has(outcome.err, "-:1:2: warning[I010]: nothing reads the key `description`"));
  CHECK(!has(outcome.err, "`_x`"));
}

TEST_CASE("a compile error gives no trace, and an impossible step fails the run") {
  for (const std::string& json : {scenario("onReady() { nope(); }"), scenario("", R"({"expect": "nope"})")}) {
    const Outcome outcome = untapc({"run", "-"}, json);
    CHECK(outcome.status == 1);
    CHECK(outcome.out.empty());
  }
  const Outcome hidden = untapc(
      {"run", "-"},
      scenario("onReady() { addButton({ text: 'Go', when: false, emit: 'a' }); }", R"({"press": "Go"})"));
  CHECK(hidden.status == 1);
  CHECK(has(hidden.err,
            "error[U701]: step 1: this step is impossible: the button \"Go\" is hidden: its `when:` on line "
            "1 is false"));
}

TEST_CASE("a database names the row of a faulty script") {
  const Scratch folder;
  folder.write("b.untap", "onReady() { tip(self.meta.mana_cost + self.meta.cmc); }");
  const std::string sheet = folder.write(
      "cards.csv", "Name,Mana Cost,Script,Script file\nA,1,,\nB,2,,b.untap\nC,3,onReady() { nope() },\n");
  const Outcome outcome = untapc({"check", "--database", sheet, "--diagnostics", "json"});
  CHECK(outcome.status == 1);
  const std::vector<std::string_view> lines = split(trim(outcome.err), "\n");
  REQUIRE(lines.size() == 2);
  CHECK((has(lines[0], "U901") && has(lines[0], "`cmc`") && has(lines[0], "\"row\":2")));
  CHECK((has(lines[1], "U301") && has(lines[1], "\"row\":3,\"field\":\"Script\"")));
  CHECK(has(untapc({"check", "--database", folder.write("untitled.csv", "title,cost\n,1\n")}).err,
            "error[U602]: row 1 has no title"));
}

TEST_CASE("a database gives cards their meta, as CSV or XLSX") {
  const Scratch folder;
  std::string rows;
  for (const char* row : {"title;type;power;toughness", "Wall;Relic, Unit;0;4"}) {
    rows += "<row>";
    for (const std::string_view cell : split(row, ";"))
      rows += fmt::format(R"(<c t="str"><v>{}</v></c>)", cell);
    rows += "</row>";
  }
  const std::string json =
      scenario("", R"({"expect": "c1.meta.type == ['relic', 'unit'] && c1.stats == [0, 4]"})",
               R"("play-1": ["wall"])");
  for (const std::string& sheet :
       {folder.write("a.csv", "\xEF\xBB\xBFTitle;Type;Power;Toughness\r\nWall;Relic, Unit;0;4\r\n"),
        folder.write("a.xlsx",
                     zipped(workbook_parts({{"Cards", "<sheetData>" + rows + "</sheetData>"}}, "")))}) {
    const Outcome outcome = untapc({"run", "-", "--database", sheet}, json);
    CHECK_MESSAGE(outcome.status == 0, outcome.err);
  }
}

TEST_CASE("a database's figures are values, and one that is no number is pointed out") {
  const Scratch folder;
  const std::string rows = R"(<sheetData><row><c t="str"><v>title</v></c><c t="str"><v>odds</v></c></row>)"
                           R"(<row><c t="str"><v>Owl</v></c><c s="1"><v>0.25</v></c></row></sheetData>)";
  const std::string book =
      folder.write("a.xlsx", zipped(with_formats(workbook_parts({{"Cards", rows}}), {"0%"})));
  CHECK(untapc({"run", "-", "--database", book},
               scenario("", R"({"expect": "c1.meta.odds == 0.25"})", R"("hand-1": ["Owl"])"))
            .status == 0);
  const auto check = [&](const char* csv) {
    return untapc({"check", "--database", folder.write("a.csv", csv)}).err;
  };
  CHECK(has(check("title,cost\nOwl,#DIV/0!\n"), "error[S008]"));
  CHECK(has(check("title,cost\nOwl,$1.50\nImp,2\n"), "error[S018]"));
  CHECK(has(check("title,cost\nOwl,$1.50\n"), "warning[S018]"));
}

TEST_CASE("a title is found however its accents are composed, and a slip in one is pointed out") {
  const Scratch folder;
  const std::string sheet = folder.write("a.csv", "title,cost\nCafe\u0301 Owl,3\n");
  const Outcome outcome = untapc({"run", "-", "--database", sheet},
                                 scenario("", R"({"expect": "c1.meta.cost == 3"})",
                                          R"("hand-1": ["CAFÉ OWL", "Cafe Owl", "Unheard Of"])"));
  CHECK(outcome.status == 0);
  CHECK(has(outcome.err, "warning[U911]: the database has no card `Cafe Owl`"));
  CHECK_FALSE(has(outcome.err, "card `Unheard Of`"));
}

TEST_CASE("explore shortens a way to a cap into a scenario that reproduces it") {
  const Scratch folder;
  folder.write("a.untap",
               "state n = 0\nonReady() { addButton({ text: 'Up', do: () => { n = n + 1; } }); }\n"
               "onTurnEnd() { if (n >= 3) { for x of [1, 2, 3, 4, 5, 6, 7, 8, 9] { tip(x); } } }");
  const std::string start = folder.write("start.json", with_file("a.untap"));
  const Outcome outcome = untapc({"explore", start, "--seed", "5"});
  CHECK(outcome.status == 1);
  CHECK(has(outcome.err, "a.untap:3: error[U703]: `effect-cap` after 4 steps"));
  CHECK((*parse_json(outcome.out))["steps"].dump() ==
        R"([{"press":"Up"},{"press":"Up"},{"press":"Up"},{"nextTurn":1},{"expectRefusal":"effect-cap"}])");
  CHECK(untapc({"run", folder.write("found.json", outcome.out)}).status == 0);
  CHECK(untapc({"explore", start, "-o", folder / "found"}).status == 1);
  CHECK(has(untapc({"test", folder / "found"}).out, "1 passed, 0 failed"));
}

TEST_CASE("the example checks, passes, and gives explore nothing to find") {
  for (const std::vector<std::string>& arguments :
       {std::vector<std::string>{"check", "--game", "examples/harbor/game.json", "--strict"},
        {"test", "examples/harbor", "--strict"},
        {"explore", kRaid}}) {
    const Outcome outcome = untapc(arguments);
    CHECK_MESSAGE(outcome.status == 0, outcome.err);
  }
}

TEST_CASE("the log and the reads of the example") {
  check_snapshot(
      "tests/frontend/simulator/raid", ".txt",
      untapc({"run", kRaid, "--pretty", "--inspect", "corsair", "--inspect", "me", "--inspect", "turn",
              "--inspect", "game", "--inspect", "zones", "--inspect", "Docks", "--inspect", "Weather"})
          .out);
  CHECK(untapc({"run", kRaid, "--inspect", "corsiar"}).status == 2);
}

TEST_CASE("the table matches its goldens, with the deck's faces and without") {
  const std::string check = fmt::format("{} - --dpi 200 --strict {} --check", tool("cardrender"),
                                        std::getenv("UPDATE_SNAPSHOTS") != nullptr ? "--update" : "");
  for (const std::string& command :
       {fmt::format("{} build examples/harbor/deck.goblin | {} run {} --table --faces - | {} golden/harbor",
                    tool("tmplc"), tool("untapc"), kRaid, check),
        fmt::format("{} run tests/frontend/simulator/crowded.json --table | {} golden/table", tool("untapc"),
                    check)}) {
    const Outcome outcome = shell(command);
    CHECK_MESSAGE(outcome.status == 0, outcome.err);
  }
  const Outcome other = shell(fmt::format("{} run {} --table --faces <({} build examples/poker/deck.goblin)",
                                          tool("untapc"), kRaid, tool("tmplc")));
  CHECK(has(other.err, "warning[U910]"));
}

TEST_CASE("untapc links no graphics library") {
  const std::string libraries = linked_libraries("untapc");
  CHECK(has(libraries, "c++"));
  for (const char* name : {"cairo", "freetype", "harfbuzz", "png", "jpeg", "rsvg", "qpdf"})
    CHECK_FALSE(has(libraries, name));
}

TEST_CASE("explore plays a game that has no zones") {
  const Scratch folder;
  CHECK(untapc({"explore",
                folder.write("start.json", R"({"game":{"zones":[]},"players":[{"name":"A"}],"steps":[]})")})
            .status == 0);
}

TEST_CASE("two headers of a database cannot name one field") {
  const Scratch folder;
  const Outcome outcome =
      untapc({"check", "--database", folder.write("cards.csv", "title,Mana Cost,mana-cost\nOwl,1,2\n")});
  CHECK(outcome.status == 1);
  CHECK(has(outcome.err, "cards.csv:1:17"));
}

}  // namespace cardlathe::test
