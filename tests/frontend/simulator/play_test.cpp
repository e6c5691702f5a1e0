#include <doctest/doctest.h>

#include "frontend/simulator/play/playthrough.h"
#include "frontend/simulator/untapc_support.h"

namespace cardlathe::test {
namespace {

constexpr const char* kTable = R"({"players": [
  {"name": "one", "helpers": [{"scriptFile": "a.untap"}], "cards": {"play-1": ["Meadow"], "hand-1": ["Meadow", "Stone Sentinel"]}},
  {"name": "two", "cards": {"play-1": ["Bolt", "Bolt"]}}]})";

constexpr const char* kScript = R"(state name = 0
onReady() {
  addButton({ text: 'Stand by', do: () => { life(me.life - 3); } });
  addButton({ text: 'Ask', do: () => { ask({ text: 'How?', options: ["Can't block", 'no'], emit: 'got' }); } });
  addButton({ text: 'Aim', do: () => { target(zone('play-1').cards[0], { emit: 'got' }); } });
  addButton({ text: 'Fail', do: () => { addStats(me.hand(), [1, 1]); } });
}
onEmit('got') { tip(event.choice); })";

struct Game {
  Game() {
    folder.write("a.untap", kScript);
    folder.write("a.json", kTable);
    files.allow(folder.path());
    REQUIRE(play.start(problems));
  }

  std::string enter(std::string_view line) { return play.enter(line, problems).value(); }
  std::string steps() {
    enter("save " + folder / "b.json");
    return (*parse_json(saved))["steps"].dump();
  }

  Scratch folder;
  Files files;
  Diagnostics problems;
  std::string saved;
  simulator::Playthrough play{{.scenario = folder / "a.json",
                               .save = [this](const Path&, std::string_view text) -> Checked {
                                 saved = text;
                                 return Done();
                               }},
                              files};
};

}  // namespace

TEST_CASE("a typed move becomes the step that was meant") {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"move meadow to play-1", R"({"move":"c2","to":"play-1"})"},
      {"tap Meadow", R"({"tap":"c1"})"},
      {"move \"Stone Sentinel\" to deck-1 bottom", R"({"move":"c3","to":"deck-1","bottom":true})"},
      {"move card me.hand()[0] to play-1 near [1, 2]",
       R"({"move":{"card":"me.hand()[0]"},"to":"play-1","near":[1,2]})"},
      {"press stand by", R"({"press":"Stand by"})"},
      {"draw by two", R"({"draw":1,"by":"two"})"},
      {"nextturn\nshuffle\npress Stand by",
       R"({"nextTurn":1},{"shuffle":"deck-1","by":"two"},{"press":"Stand by"})"},
      {"press Ask\nanswer Can't block", R"({"press":"Ask"},{"answer":"Can't block"})"},
      {"press Ask\nanswer no", R"({"press":"Ask"},{"answer":"no"})"},
      {"press Aim\ntarget Bolt, Bolt, two", R"({"press":"Aim"},{"target":["c4","c5","two"]})"},
      {"measure name + ' by '.length name n", R"({"measure":"name + ' by '.length","name":"n"})"},
      {"expectTip null\n{\"life\": 2}", R"({"expectTip":null},{"life":2})"},
  };
  for (const auto& [lines, steps] : cases) {
    Game game;
    for (const std::string_view line : split(lines, "\n")) game.enter(line);
    CHECK(game.steps() == "[" + steps + "]");
    CHECK_MESSAGE(game.problems.all().empty(), lines);
  }
}

TEST_CASE("a line is completed from the table") {
  Game game;
  const auto endings = [&](std::string_view line) { return join(game.play.complete(line).endings, "|"); };
  CHECK(endings("un") == "untap|untag|unload|undo");
  CHECK(endings("press a") == "Aim|Ask");
  CHECK(endings("move stone s") == "Stone Sentinel");
  CHECK(endings("move c2 b") == "by|box|bottom");
  CHECK(endings("move c2 to pile-d") == "pile-discard");
  CHECK(game.play.complete("move c2 to pile-d").from == 11);
}

TEST_CASE("the table shows its buttons and its prompt") {
  Game game;
  const std::string shown = game.enter("press Ask");
  for (const char* part : {"one: 20 life, playing turn 1", "c2 Meadow, c3 Stone Sentinel",
                           "[Stand by], [Ask]", "How?", "Can't block, no"})
    CHECK_MESSAGE(has(shown, part), shown);
}

TEST_CASE("a saved script is played from the start, unless it is broken") {
  Game game;
  game.enter("press Stand by");
  game.folder.write("a.untap", replace_all(kScript, "- 3", "- 10"));
  CHECK(has(game.enter(""), "one: 10 life"));
  game.folder.write("a.untap", "onReady() {");
  CHECK(has(game.enter("press Stand by"), "one: 0 life"));
  game.problems.take();
  game.folder.write("a.untap", "");
  game.enter("");
  CHECK(has(game.problems.all().at(0).message, "no longer works"));
  game.folder.write("a.untap", kScript);
  CHECK(has(game.enter(""), "one: 14 life"));
}

TEST_CASE("a game from a pipe is saved without what failed or was undone, and passes") {
  const Game game;
  const std::string start = game.folder / "a.json";
  const std::string saved = game.folder / "b.scenario.json";
  const Outcome outcome =
      untapc({"play", start},
             "press Stand by\r\npress Stand by\nundo\npress Og\nexpect me.life == 1\ndarw\n"
             "press Fail\nexpect me.life == 17\nsave " +
                 saved + "\nsave " + start + "\n");
  CHECK(outcome.status == 2);
  for (const char* part :
       {"<stdin>:4: error[U701]", "<stdin>:5: error[U702]", "did you mean `draw`?", "<stdin>:10: error"})
    CHECK_MESSAGE(has(outcome.err, part), outcome.err);
  CHECK(read_text(start) == kTable);
  CHECK((*parse_json(read_text(saved)))["steps"].dump() ==
        R"([{"press":"Stand by"},{"press":"Fail"},{"expect":"me.life == 17"}])");
  CHECK(untapc({"test", saved}).status == 0);
  CHECK(has(untapc({"play", start}, "save " + saved).err, "exists already"));
  CHECK(has(read_text(saved), "Stand by"));
  CHECK(untapc({"play", start}, "save! " + saved + "\ndraw\nsave " + saved).status == 0);
  CHECK_FALSE(has(read_text(saved), "Stand by"));
}

TEST_CASE("the guide takes the example from its sheet to the site") {
  const Scratch folder;
  std::filesystem::copy("examples/harbor", folder.path(), std::filesystem::copy_options::recursive);
  const std::string guide = read_text("docs/guide/untap.md");
  std::string moves;
  for (const std::string_view line : split(guide, "\n")) {
    if (line.starts_with("North> ")) moves.append(line.substr(line.find(' ') + 1)) += '\n';
  }
  const auto in_folder = [&](const char* program, const std::string& arguments) {
    const Outcome outcome =
        shell(fmt::format("cd '{}' && {} {}", folder.path().string(), tool(program), arguments));
    CHECK_MESSAGE((outcome.status == 0 && outcome.err.empty()), outcome.err);
    return outcome.out;
  };
  in_folder("untapc", "play start.scenario.json < " + folder.write("moves", moves));
  CHECK(has(in_folder("untapc", "test"), "ok    first-coin.scenario.json"));
  CHECK(has(guide, "```text\n" + in_folder("untapc", "simulate docks.scenario.json --games 20000") + "```"));
  in_folder("cardrender", "deck.goblin --for untap --dpi 20 -o site/");
  CHECK(read_text(folder / "site/deck.txt") == read_text("examples/harbor/deck.txt"));
  CHECK(read_text(folder / "site/Corsair.untap") == read_text("examples/harbor/cards/corsair.untap"));
}

}  // namespace cardlathe::test
