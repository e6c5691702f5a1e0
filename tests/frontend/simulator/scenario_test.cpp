#include <doctest/doctest.h>

#include "frontend/simulator/untapc_support.h"

namespace cardlathe::test {
namespace {

std::size_t errors_in(const Outcome& outcome) { return split(outcome.err, "error[").size() - 1; }

Outcome with_deck(const std::string& list) {
  const Scratch folder;
  folder.write("deck.txt", list);
  return untapc({"run", folder.write("a.json", R"({"players": [{"name": "one", "deck": "deck.txt"}]})")});
}

const std::string kNoStats = "onTurnEnd() { addStats(zone('play-1').cards, [1, 1]); }";

}  // namespace

TEST_CASE("a deck list reads the same however it was typed") {
  const Json zones =
      records(with_deck("//deck-1\n2 Bolt\n1 Emberling\n//play-1\n1 Meadow\n").out, "final").at(0)["cards"];
  for (const char* list :
       {"\xEF\xBB\xBF"
        "2x bolt\r\nEmberling (CORE) 12\r\n\r\n// Play\r\n1\tMeadow [a-1]\r\n//made by | me",
        "Deck\n# Spells\n 2 Bolt (lost) \n1 Emberling\nPlay:\n1 Meadow"}) {
    const Outcome outcome = with_deck(list);
    REQUIRE_MESSAGE(outcome.status == 0, outcome.err);
    CHECK(records(outcome.out, "final").at(0)["cards"] == zones);
  }
  CHECK(records(with_deck("2 Bolt (lost)").out, "note").at(0)["code"] == "printing");
}

TEST_CASE("a slip in a deck list is one error, with the nearest word") {
  const Outcome title = with_deck("1 Bolt\n4 Meadwo\n1 Meadwo (core)\n");
  CHECK((title.status == 1 && errors_in(title) == 1));
  CHECK(has(title.err, "deck.txt:2:3: error[U603]: the database has no card `Meadwo`"));
  CHECK(has(title.err, "did you mean `Meadow`?"));
  CHECK(has(with_deck("").err, "has no cards"));
  CHECK(has(with_deck("//deck-2\n1 Bolt").err, "no zone `deck-2`"));
  CHECK(has(with_deck("99999999999999999999 Bolt").err, "100000 cards"));
}

TEST_CASE("a refusal fails a test unless it is expected or allowed") {
  const auto with = [](const std::string& steps) {
    return scenario(kNoStats, steps, R"("play-1": ["Meadow"])");
  };
  const std::string plain = with(R"({"nextTurn": 1}, {"expect": "c1.stats == [1, 1]"})");
  const Outcome failed = untapc({"test", "-"}, plain);
  CHECK((failed.status == 1 && errors_in(failed) == 1));
  CHECK(has(failed.err, "error[U704]: step 1: `helper1` met the refusal `no-stats`"));
  CHECK(untapc({"run", "-"}, with(R"({"nextTurn": 1})")).status == 0);
  CHECK(untapc({"test", "-"}, with(R"({"nextTurn": 1}, {"expectRefusal": "no-stats"})")).status == 0);
  CHECK(untapc({"test", "-"}, with(R"({"nextTurn": 1}, {"expectRefusal": "no-stats"}, {"nextTurn": 1})"))
            .status == 1);
  const std::string rest = with(R"({"nextTurn": 1})").substr(1);
  CHECK(untapc({"test", "-"}, R"({"allowRefusals": ["no-stats"], )" + rest).status == 0);
  CHECK(has(untapc({"test", "-"}, R"({"allowRefusals": ["no-stat"], )" + rest).err,
            "did you mean `no-stats`?"));
}

TEST_CASE("an impossible step is the only error, however many tests share it") {
  const Outcome outcome =
      untapc({"test", "-"}, R"({"players": ["one"], "steps": [{"press": "Go"}, {"expectTip": "x"}],
    "tests": [{"name": "a", "steps": [{"expect": "false"}]}, {"name": "b"}]})");
  CHECK(outcome.out == "FAIL  -: a\nFAIL  -: b\n0 passed, 2 failed\n");
  CHECK(errors_in(outcome) == 1);
}

TEST_CASE("a set-up is shared between files, and a test is chosen by name") {
  const Scratch folder;
  folder.write("base/deck.txt", "9 Bolt");
  folder.write("base/table.json",
               R"({"players": [{"name": "one", "deck": "deck.txt"}], "steps": [{"draw": 2}]})");
  const std::string file = folder.write("a.json", R"({"setup": "base/table.json", // two cards so far
    "tests": [{"name": "more", "steps": [{"draw": 1}, {"expect": "me.hand().length == 3"}]},
              {"name": "http://x", "steps": [{"expect": "me.hand().length == 2"}]}]})");
  CHECK(has(untapc({"test", file}).out, "2 passed"));
  CHECK(records(untapc({"run", file, "--test", "more"}).out, "step").size() == 2);
  CHECK(has(untapc({"run", file}).err, "name one with --test"));
  CHECK(has(untapc({"test", folder.write("b.json", R"({"setup": "b.json"})")}).err, "its own set-up"));
}

TEST_CASE("repeats within repeats are bounded together") {
  const std::string steps = R"({"repeat": 1001, "steps": [{"repeat": 1000, "steps": []}]})";
  CHECK(has(untapc({"run", "-"}, scenario("", steps)).err, "may have 1000000 rounds"));
}

TEST_CASE("--seed stands in for the scenario's") {
  const std::string json =
      scenario("", R"({"shuffle": "deck-1"})", R"("deck-1": [{"title": "Bolt", "count": 9}])");
  const std::string seeded = untapc({"run", "-", "--seed", "9007199254740991"}, json).out;
  CHECK(seeded == untapc({"run", "-"}, "{\"seed\": 9007199254740991, " + json.substr(1)).out);
  CHECK(seeded != untapc({"run", "-"}, json).out);
  CHECK(untapc({"run", "-", "--seed", "0.5"}, json).status == 2);
}

TEST_CASE("--only keeps a type of record, or what concerns a script") {
  const std::string json =
      scenario("onTurnEnd() { log('board'); tip('aside'); }", R"({"nextTurn": 1})",
               R"("play-1": [{"title": "Bolt", "script": "onTurnEnd() { log('card'); }"}])");
  CHECK(untapc({"run", "-", "--pretty", "--only", "log", "--only", "helper1"}, json).out ==
        "   0.0s  1. nextTurn 1\n   0.0s       log (one): board\n   0.0s  end: turn 2, one's; one has 20 "
        "life\n");
  CHECK(untapc({"run", "-", "--only", "lgo"}, json).status == 2);
}

TEST_CASE("a scenario has the whole game in view") {
  const std::string emits = "onTurnEnd() { emit('wake'); }";
  CHECK(has(untapc({"test", "-"}, scenario(emits)).err, "warning[U912]: nothing hears `wake`"));
  CHECK(untapc({"test", "-"},
               scenario(emits, "", R"("play-1": [{"title": "Bolt", "script": "onEmit('wake', game) { }"}])"))
            .err.empty());
  CHECK(has(
      untapc({"test", "-"}, scenario("", R"({"expect": "me.hand().where(it.title == 'Blot') == []"})")).err,
      "U914"));
}

TEST_CASE("a script that the database names is checked as a card's") {
  const Scratch folder;
  const std::string script = folder.write("owl.untap", "onTurnEnd() { tap(self); }");
  folder.write("cards.csv", "title,script\nOwl,owl.untap\n");
  const std::string game = folder.write("game.json", R"({"database": "cards.csv"})");
  CHECK(has(untapc({"check", script}).err, "U907"));
  CHECK(untapc({"check", script, "--game", game}).err.empty());
}

TEST_CASE("what explore writes runs wherever it lies") {
  const Scratch folder;
  folder.write("owl.untap", "onTurnEnd() { addStats(self, [1, 1]); createCard('Ow' + 'ls'); }");
  folder.write("cards.csv", "title,type,script\nOwl,\"bird, pet\",owl.untap\n");
  folder.write("game.json", R"({"database": "cards.csv"})");
  folder.write("deck.txt", "//play-1\n1 Owl\n");
  const std::string start =
      folder.write("a.json", R"({"game": "game.json", "players": [{"name": "one", "deck": "deck.txt"}]})");
  const Scratch elsewhere;
  CHECK(untapc({"explore", start, "-o", elsewhere.path()}).status == 1);
  const Outcome outcome = untapc({"test", elsewhere.path()});
  CHECK_MESSAGE(has(outcome.out, "2 passed, 0 failed"), outcome.err);
}

}  // namespace cardlathe::test
