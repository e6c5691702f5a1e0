#include <doctest/doctest.h>

#include "base/bytes.h"
#include "base/json.h"
#include "support/support.h"

namespace cardlathe::test {
namespace {

const std::string kCode = R"(Sheet: Items
  column title: Text
  column art: Text
  column absent: Text
Sheet: Bare
Sheet: Unfilled
  column n: Number
Template: Face
  Group:
    Image:
      src: "asset:../up"
    TextBox:
      y: 1
      size: 2
      text: "[title]|[absent]|[row]"
    Image:
      y: 14
      height: 9
      src: [art]
Template: Plain
  Text:
    x: 1
    y: 1
    size: 4
    text: "[row]"
)";

std::string card(const std::string& sheet, const std::string& front) {
  return fmt::format(
      "Card: {0}Deck\n  sheet: {0}\n  size: mini\n  x_units: 20\n  y_units: auto\n  Front: {1}\n", sheet,
      front);
}

std::string asset(const std::string& name, const std::string& color) {
  const std::string svg = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="{}"/></svg>)",
      color);
  return fmt::format(R"({}: {{"mime": "image/svg+xml", "bytes": "{}"}})", Json(name).dump(),
                     encode_base64(svg));
}

std::string awkward_project() {
  return fmt::format(
      R"({{"version": 2, "code": {}, "sheets": {{"Bare": {{"rows": [{{}}, {{}}]}}, "../../Out": {{"rows": [{{"a": "b"}}]}},
      "Items.en": {{"rows": []}}, "Items": {{"rows": [
        {{"title": " =1, \"two\"; three\r\nfour ", "art": "asset:/root", "Absent": "stale"}}, {{"old": "x"}},
        {{"title": "{{asset:../up}} {{asset:___up}}", "art": "asset:icons/fire"}}, {{"art": "beside.jpg"}}]}}}},
      "assets": {{{}, {}, {}, {}, {}, {}}}}})",
      Json(kCode + card("Items", "Face") + card("Bare", "Plain") + card("Unfilled", "Plain")).dump(),
      asset("../up", "red"), asset("___up", "blue"), asset("/root", "green"), asset("icons/fire", "gold"),
      asset("", "pink"), asset(std::string(300, 'n'), "teal"));
}

Outcome in(const Scratch& folder, const std::string& commands) {
  return shell(fmt::format("set -e; cd {}; PATH={}:$PATH\n{}", folder.path().native(), tool(""), commands));
}

}  // namespace

TEST_CASE("an unpacked project renders the same bytes, and its names stay inside the folder") {
  const Scratch folder;
  folder.write("in/deck.cardgoblin.json", awkward_project());
  folder.write("in/beside.jpg", read_text(project_path("tests/render/pictures/quarters.jpg")));
  const Outcome unpacked =
      in(folder, "tmplc unpack in/deck.cardgoblin.json a/game; find . -type f | LC_ALL=C sort");
  CHECK(unpacked.err.empty());
  check_snapshot("tests/tooling/scaffold/unpacked", ".out", unpacked.out);
  const Outcome compared = in(folder, R"(
      cardrender in/deck.cardgoblin.json --dpi 60 -o 1/; cardrender in/deck.cardgoblin.json -o 1/deck.pdf
      cardrender a/game/deck.goblin --dpi 60 -o 2/; cardrender a/game/deck.goblin -o 2/deck.pdf
      diff -r -x '.*' -x manifest.csv 1 2; ls 1/*.png | wc -l)");
  CHECK_MESSAGE((compared.status == 0 && compared.out == "5\n"), compared.out, compared.err);
}

TEST_CASE("code with errors is unpacked, but a malformed project is not, and nothing is overwritten") {
  const Scratch folder;
  folder.write("a.cardgoblin.json",
               R"({"version": 1, "code": "Sheet Items", "sheets": {"Items": {"rows": [{"n": "1"}]}}})");
  folder.write("b.cardgoblin.json", R"({"version": 3})");
  CHECK(has(in(folder, "tmplc unpack a.cardgoblin.json a").out, "The code has errors"));
  CHECK(read_text(folder / "a/deck.goblin") == "Sheet Items");
  CHECK(in(folder, "tmplc unpack b.cardgoblin.json b").status == 1);
  CHECK_FALSE(std::filesystem::exists(folder / "b"));
  folder.write("c/Items.csv", "mine");
  CHECK(in(folder, "tmplc unpack a.cardgoblin.json c").status == 2);
  CHECK(in(folder, "ls -A c; cat c/Items.csv").out == "Items.csv\nmine");
}

TEST_CASE("assets are not written through a link that leads out of the folder") {
  const Scratch folder;
  folder.write("deck.cardgoblin.json", awkward_project());
  CHECK(in(folder, "mkdir a b; ln -s ../b a/assets; tmplc unpack deck.cardgoblin.json a").status == 2);
  CHECK(in(folder, "find a b -type f").out.empty());
}

TEST_CASE("unpacking copies what the deck reads under the names that it uses, but nothing hidden") {
  const Scratch folder;
  const std::string code =
      "Sheet: Cards\n  file: \"Cards.csv\"\n  key: art\n  column art: Text\n  column name: Text\n"
      "Template: Face\n  Group:\n    Image:\n      src: [art]\n" +
      card("Cards", "Face");
  folder.write("in/p.cardgoblin.json",
               fmt::format(R"({{"version":1,"code":{},"sheets":{{"Cards":{{"rows":[{{"art":"stale"}}]}}}}}})",
                           Json(code).dump()));
  folder.write("in/Cards.csv", "art,name\nart.jpg,One\n.env,Two\n");
  folder.write("in/Cards.de.csv", "art,name\nart.jpg,Eins\n");
  folder.write("in/.env", "secret");
  folder.write("in/store/v2.jpg", read_text(project_path("tests/render/pictures/quarters.jpg")));
  const Outcome unpacked =
      in(folder, "ln -s store/v2.jpg in/art.jpg; tmplc unpack in/p.cardgoblin.json 'my game'");
  CHECK(has(unpacked.out, "Hidden, so not copied: `.env`."));
  CHECK(has(unpacked.out, "Next: cardrender 'my game/deck.goblin'"));
  CHECK(in(folder,
           "cd my*; cmp Cards.csv ../in/Cards.csv; cmp art.jpg ../in/art.jpg; find . -type f | LC_ALL=C sort")
            .out == "./Cards-2.csv\n./Cards.csv\n./Cards.de.csv\n./art.jpg\n./deck.goblin\n./store/v2.jpg\n");
  CHECK(in(folder, "tmplc unpack in/p.cardgoblin.json in").status == 0);
}

TEST_CASE("a project that imports a file of the unpacked source's name is refused") {
  const Scratch folder;
  folder.write("p.cardgoblin.json", R"({"version":1,"code":"Import: \"deck.goblin\"\n"})");
  folder.write("deck.goblin", "let a: 1\n");
  CHECK(has(in(folder, "tmplc unpack p.cardgoblin.json game").err, "it reads `deck.goblin`"));
}

TEST_CASE("an interrupted unpacking is finished by the next") {
  const Scratch folder;
  folder.write("deck.cardgoblin.json", awkward_project());
  const Outcome again =
      in(folder, R"(tmplc unpack deck.cardgoblin.json a > /dev/null; cp -r a b; rm b/deck.goblin b/Bare.csv
      touch b/assets/.cardlathe-tmp-99999999-0-0; tmplc unpack deck.cardgoblin.json b > /dev/null; diff -r a b)");
  CHECK_MESSAGE(again.status == 0, again.out, again.err);
}

}  // namespace cardlathe::test
