#include <doctest/doctest.h>

#include "designer_support.h"

namespace cardlathe::test {

TEST_CASE("a misspelt key of a pack is a warning with its path and the nearest key") {
  Studio studio;
  studio.use_probe({{"{", R"({"costGapp": 1, "_note": "mine", "badges": {"fil": "#000"},)"}});
  const Built built = studio.sheet("name,type\nFox,Creature\n");
  CHECK(built.status == 0);
  CHECK(has(built.err, "did you mean `costGap`?"));
  CHECK(has(built.err, "`badges.fil`"));
  CHECK(std::ranges::count(built.codes, "I010") == 2);
}

TEST_CASE("the built-in pack and the probe pack have no unread keys") {
  Studio studio;
  studio.pack = real_path("lib/frontend/designer/builtin");
  CHECK(studio.sheet("name,type\nFox,Creature\n").codes.empty());
  studio.use_probe();
  CHECK(!has(studio.sheet("name,type\nFox,Creature\n").err, "I010"));
}

TEST_CASE("a design's misspelt or repeated key warns, and the card is still made") {
  const Built built = Studio().json(saved_design(R"("footer":{"setCod":"A","year":"1","year":"2"})"));
  CHECK(built.status == 0);
  CHECK(built.cards.size() == 1);
  CHECK(built.codes == Strings{"I010", "I010"});
  CHECK(has(built.err, "did you mean `setCode`?"));
  CHECK(has(built.err, "given again"));
}

TEST_CASE("Proxy Builder's own keys, those of another case, and Scryfall's do not warn") {
  const Studio studio;
  const std::string members = R"("version":1,"status":"draft","before":{"source":{"kind":"x"}},"thumbKey":"k",
      "frame":{"pack":"builtin","color":{"kind":"auto","hex":"#123456"},"rulesBox":{"kind":"dark","hex":"#123"}},
      "footer":{"numberManual":false},"options":{"rulesSizePt":8},"emblem":{"kind":"none","image":{"blob":"b"}})";
  CHECK(studio.json(saved_design(members)).codes.empty());
  CHECK(studio.json(R"({"name":"Fox","type_line":"Creature","prices":{"usd":"1"}})").codes.empty());
}

TEST_CASE("a pack that is refused early is not told that all its keys are unread") {
  Studio studio;
  studio.write("future/pack.json", R"({"version": 9, "id": "future", "styles": {}})");
  studio.pack = studio.path() / "future";
  CHECK(studio.sheet("name\nFox\n").codes == Strings{"C102"});
}

}  // namespace cardlathe::test
