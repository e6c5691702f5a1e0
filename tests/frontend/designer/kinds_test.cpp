#include <doctest/doctest.h>

#include "base/strings.h"
#include "frontend/designer/card/dungeon_map.h"
#include "frontend/designer/card/sections.h"
#include "frontend/designer/designer_support.h"

namespace cardlathe::test {
namespace {

using designer::BodyKind;

std::string outline(BodyKind body, std::string_view rules) {
  Strings parts;
  for (const designer::Section& section : designer::split_sections(body, rules)) {
    parts.push_back(fmt::format("[{}{}]{}{}", join(section.marks, ","), section.header,
                                join(section.lines, "+"), section.pt.empty() ? "" : "=" + section.pt));
  }
  return join(parts, " ");
}

}  // namespace

TEST_CASE("rules are cut into sections") {
  CHECK(outline(BodyKind::loyalty, "Still.\n+1: Up.\n-X: Pick —\n• One.\n0 : Flat.") ==
        "[]Still. [+1]Up. [−X]Pick —+• One. [0]Flat.");
  CHECK(outline(BodyKind::chapters, "(Intro.)\nI, II — A.\nMore.\nIII - B.") ==
        "[](Intro.) [I,II]A.+More. [III]B.");
  CHECK(outline(BodyKind::levels, "A.\n//Level_2//\n{1}{U}: Nivel 2\nB.") == "[]A. [{1}{U}: Nivel 2]B.");
  CHECK(outline(BodyKind::solvable_case, "A.\nTo solve — B.\nResuelto — C.") ==
        "[]A. [To solve]B. [Resuelto]C.");
  CHECK(outline(BodyKind::leveler, "Level up {1}\nLEVEL 2-6\n3/3\nA\nУРОВЕНЬ 7+\n4/4") ==
        "[]Level up {1} [LEVEL,2-6]A=3/3 [УРОВЕНЬ,7+]=4/4");
  CHECK(outline(BodyKind::station, "Station (x)\n3+ | A\nSTATION 8+\nB") == "[]Station (x) [3+]A [8+]B");
  CHECK(outline(BodyKind::prototype, "Prototype {G} — 3/3 (Small.)Reach") ==
        "[{G},3/3]Prototype (Small.) []Reach");
  CHECK(outline(BodyKind::prototype, "A.\n{B}\nPrototipo. (x)\n1/2") == "[{B},1/2]Prototipo. (x) []A.");
  CHECK(outline(BodyKind::chapters, "It is plain.").empty());
}

TEST_CASE("a room lies below its longest way in, and reaches down to its nearest way out") {
  const designer::DungeonMap map = designer::map_dungeon(
      "A note.\nA — a (Leads to: B, C)\nB — b (Leads to: E)\nC — c (Leads to: D)\nD — d (Leads to: E)\nE — "
      "e");
  CHECK(map.notes == Strings{"A note."});
  CHECK(map.rows == 4);
  CHECK(map.rooms[0].doors == std::vector{0.25, 0.75});
  CHECK(map.rooms[0].text == "a");
  CHECK(map.rooms[1].first_row == 1);
  CHECK(map.rooms[1].last_row == 2);
  CHECK(map.rooms[3].left == 0.5);
}

TEST_CASE("a way that has no door stays in the room's text") {
  const designer::DungeonMap map =
      designer::map_dungeon("A — a (Leads to: B)\nB — b (Leads to: A, B, Nowhere)");
  CHECK(map.rows == 2);
  CHECK(map.rooms[1].text == "b (Leads to: A, B, Nowhere)");
  CHECK(designer::map_dungeon("A — a\nB — b\nC — c").rooms[1].left == 0.5);
}

TEST_CASE("the layout and the English text decide a card's kind and its faces") {
  struct Case {
    const char* layout;
    const char* type;
    const char* rules;
    const char* kind;
    bool back;
  };
  const Case cases[] = {{"split", "Instant", "Fuse (x)", "fuse", false},
                        {"split", "Instant", "Aftermath (x)", "aftermath", false},
                        {"split", "Room", "", "room", false},
                        {"split", "Instant", "Fused", "split", false},
                        {"flip", "Creature", "", "flip", false},
                        {"adventure", "Creature", "", "adventure", false},
                        {"prepare", "Creature", "", "prepare", false},
                        {"", "Battle", "", "battle", true},
                        {"", "Creature", "", "transform", true},
                        {"modal_dfc", "Land", "", "mdfc", true},
                        {"reversible_card", "Land", "", "reversible", true},
                        {"double_faced_token", "Token", "", "token", true},
                        {"double_faced_token", "Dungeon", "", "dungeon", false}};
  const Studio studio;
  for (const Case& c : cases) {
    CAPTURE(c.kind);
    const Built built = studio.sheet(
        fmt::format("name,layout,type,text,back_name\nOne,{},{},{},Two\n", c.layout, c.type, c.rules));
    CHECK(built.codes.empty());
    CHECK(has(built.cards.at(0)["fields"].dump(), fmt::format("\"{}\"", c.kind)));
    CHECK(built.says("Two", 0, "back") == c.back);
    CHECK(studio.sheet(fmt::format("name,layout,type,text\nOne,{},{},{}\n", c.layout, c.type, c.rules))
              .cards.at(0)["own_back"] == Json(false));
  }
}

TEST_CASE("what does not fit a known kind is reported") {
  const Studio studio;
  CHECK(studio.sheet("name,layout\nA,host\n").codes == Strings{"C010"});
  const Built three =
      studio.json(R"({"layout":"split","card_faces":[{"name":"A"},{"name":"B"},{"name":"C"}]})");
  CHECK(three.codes == Strings{"C013"});
  CHECK(three.status == 1);
  CHECK(three.says("B|"));
  const Built lone =
      studio.json(R"({"name":"A","layout":"meld","all_parts":[{"component":"meld_result","name":"Z"}]})");
  CHECK(lone.codes == Strings{"C015"});
  CHECK(lone.cards.at(0)["own_back"] == Json(false));
}

TEST_CASE("kinds add and move text") {
  const Studio studio;
  CHECK(studio.sheet("name,layout,text\nA,planar,Whenever chaos ensues\n").says("{CHAOS} Whenever"));
  CHECK(studio.sheet("name,text,pt\nA,Up\\nLEVEL 2+\\n3/3,1/1\n").says("Up|1/1|LEVEL|2+|3/3|0001"));
  const Built fused =
      studio.sheet("name,layout,text,back_name,back_text\nA,split,x\\nFuse (y),B,z\\nFuse (y)\n");
  CHECK(std::ranges::count(fused.texts(), "Fuse (y)") == 1);
  const std::string modal = "name,layout,type,back_name,back_type\nA,modal_dfc,Land,B,";
  CHECK(studio.sheet(modal + "Cave").says("Cave"));
  CHECK(std::ranges::count(studio.sheet(modal + "Land").texts(), "Land") == 1);
  const Built large = studio.json(
      R"({"name":"A","layout":"vanguard","oversized":true,"hand_modifier":"1","life_modifier":"-3"})");
  CHECK(large.says("Hand +1|Life -3"));
  CHECK(large.cards.at(0)["stock"]["height_mm"] == Json(127));
}

}  // namespace cardlathe::test
