#include <doctest/doctest.h>

#include "frontend/simulator/scenario/verbs.h"
#include "frontend/simulator/trace.h"
#include "frontend/simulator/untapc_support.h"

namespace cardlathe::test {
namespace {

std::string trace_of(const std::string& json) {
  const Outcome outcome = untapc({"run", "-"}, json);
  REQUIRE_MESSAGE(outcome.status == 0, outcome.err);
  return outcome.out;
}

std::vector<double> log_times(const std::string& json) {
  std::vector<double> times;
  for (const Json& record : records(trace_of(json), "log")) times.push_back(*record["t"].number());
  return times;
}

std::string times(int count, const std::string& part, std::string_view separator) {
  return join(std::vector(count, part), separator);
}

std::string scripted_cards(int count, const std::string& script) {
  return fmt::format(R"("play-1": [{{"title": "Bolt", "count": {}, "script": {}}}])", count,
                     Json(script).dump());
}

}  // namespace

TEST_CASE("the scenarios hold") {
  const Outcome outcome = untapc({"test", "tests/frontend/simulator/scenarios"});
  CHECK_MESSAGE(outcome.status == 0, outcome.err);
}

TEST_CASE("a script sends 5 effects at once, then 1 a second, and 60 a minute") {
  const std::vector<double> at =
      log_times(scenario("onTurnEnd() { log(1); tip(2); }", R"({"nextTurn": 66})"));
  REQUIRE(at.size() == 66);
  CHECK(at[4] == 0);
  CHECK(at[5] == 1000);
  CHECK(at[59] == 55'000);
  CHECK(at[60] == 60'000);
  CHECK(at[64] == 60'000);
  CHECK(at[65] == 61'000);
}

TEST_CASE("a seat sends 20 effects a second") {
  const std::vector<double> at = log_times(scenario("", "", scripted_cards(41, "onReady() { log(1); }")));
  REQUIRE(at.size() == 41);
  CHECK(at[19] == 0);
  CHECK(at[20] == 1000);
  CHECK(at[40] == 2000);
}

TEST_CASE("a seat remembers 8192 bytes") {
  // 41 names of one byte and 40 texts of 200 leave room for 151.
  const auto trace = [](int length) {
    return trace_of(scenario(
        fmt::format("state t = ''\nonTurnEnd() {{ t = '{}'; tip('goes on'); }}", std::string(length, 'x')),
        R"({"nextTurn": 1})", scripted_cards(40, "state s = '" + std::string(200, 'x') + "'")));
  };
  CHECK(records(trace(151), "refused").empty());
  const std::string over = trace(152);
  CHECK(records(over, "refused").at(0)["code"] == "state-limit");
  CHECK(records(over, "tip").size() == 1);
  CHECK(records(over, "final").at(0)["state"]["helper1"]["t"] == "");
}

TEST_CASE("handlers that multiply run out of work, and the scenario goes on") {
  const std::string script =
      "onTurnEnd() { emit('a'); }\n" + times(40, "onEmit('a') { " + times(8, "emit('a');", " ") + " }", "\n");
  const Outcome outcome = untapc(
      {"test", "-"},
      scenario(script, R"({"nextTurn": 9}, {"expectRefusal": "work-cap"}, {"expect": "turn.count == 2"})"));
  CHECK_MESSAGE(outcome.status == 0, outcome.err);
}

TEST_CASE("a seat holds only so many prompts, and a card so many buttons") {
  const Outcome outcome = untapc(
      {"test", "-"},
      scenario(
          "onTurnEnd() { ask({ text: 'Well?', emit: 'a' }); }",
          R"({"expectRefusal": "button-limit"}, {"nextTurn": 1001}, {"expectRefusal": "table-limit"})",
          scripted_cards(1, "onReady() { " + times(7, "addButton({ text: 'B', emit: 'b' });", " ") + " }")));
  CHECK_MESSAGE(outcome.status == 0, outcome.err);
}

TEST_CASE("cards are nudged around the edge, and into a spot that was freed") {
  const std::string trace = trace_of(scenario(
      "", R"({"move": "c1", "to": "hand-1"}, {"move": "c4", "to": "play-1", "near": [55, 100, 100]})",
      R"("play-1": [{"title": "Bolt", "count": 3, "pos": [110, 200]}], "hand-1": ["Bolt"])"));
  const Json cards = records(trace, "final").at(0)["cards"];
  CHECK(cards["c2"]["pos"].dump() == "[0,1]");
  CHECK(cards["c3"]["pos"].dump() == "[2,3]");
  CHECK(cards["c4"]["pos"].dump() == "[110,200]");
}

TEST_CASE("chance follows the seed") {
  const std::string json = scenario(
      "onReady() { addButton({ text: 'Go', do: () => { shuffle(zone('deck-1')); roll(1000, 3); } }); }",
      R"({"press": "Go"})", R"("deck-1": [{"title": "Bolt", "count": 9}])");
  CHECK(trace_of(json) == trace_of(json));
  CHECK(trace_of(json) != trace_of("{\"seed\": 1, " + json.substr(1)));
  // SplitMix64's published first output for the seed 0.
  CHECK(simulator::Random(0).pick(1'000'000) == 0xE220A8397B1DCDAF % 1'000'000);
}

TEST_CASE("a seed is refused rather than rounded") {
  const auto status = [](const std::string& seed) {
    return untapc({"run", "-"}, "{\"seed\": " + seed + ", " + scenario("").substr(1)).status;
  };
  CHECK(status("9007199254740991") == 0);
  CHECK(status("-9007199254740991") == 0);
  CHECK(status("9007199254740993") == 2);
}

TEST_CASE("onResource hears a label that was cut") {
  const std::string label(44, 'x');
  const std::string script = fmt::format(
      "box 'B' {{ counters: [{{ label: '{0}' }}, {{ label: 'x' }}] }}\n"
      "onResource('{0}') {{ tip(1); }}\nonResource('{0}*') {{ tip(2); }}",
      label);
  const auto tips = [&](const std::string& clicked) {
    return records(trace_of(scenario(script, R"({"clickCounter": ")" + clicked + "\"}")), "tip").size();
  };
  CHECK(tips(label) == 2);
  CHECK(tips("x") == 0);
}

TEST_CASE("a box maps no pile while it holds cards") {
  const std::string trace = trace_of(
      scenario("box 'B' { }\nonTurnEnd() { createBox({ title: 'B', maps: 'pile-discard' }); }",
               R"({"nextTurn": 1}, {"apply": "helper1", "script": "box 'B' { maps: 'pile-discard' }"},
         {"expect": "box('B').cards == [c1]"}, {"move": "c1", "to": "hand-1"}, {"apply": "helper1"},
         {"expect": "box('B').cards == [c2]"})",
               R"("play-1": [{"title": "Bolt", "box": "B"}], "pile-discard": ["Meadow"])"));
  CHECK(records(trace, "note").size() == 2);
}

TEST_CASE("the log for people says what was answered") {
  const Outcome outcome = untapc(
      {"run", "-", "--pretty"},
      scenario("onReady() { ask({ text: 'Well?', emit: 'a' }); }", R"({"answer": true}, {"refresh": true})"));
  CHECK(has(outcome.out, "1. one: answer true\n"));
  CHECK(has(outcome.out, "2. one: refresh\n"));
}

TEST_CASE("the manual has every verb, record and code of a run") {
  const std::string manual =
      read_text("docs/reference/untap-testing.md") + read_text("docs/reference/untap-runtime.md");
  std::vector<std::string_view> names = untap::names_of(simulator::verbs());
  for (const std::string_view word : words_of(simulator::RecordType{})) names.push_back(word);
  for (const std::string_view word : words_of(simulator::Refusal{})) names.push_back(word);
  for (const std::string_view word : words_of(simulator::Note{})) names.push_back(word);
  for (const std::string_view name : names) CHECK_MESSAGE(has(manual, fmt::format("`{}`", name)), name);
}

}  // namespace cardlathe::test
