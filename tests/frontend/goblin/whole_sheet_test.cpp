// Cards that read a whole sheet, or draw other cards.
#include <doctest/doctest.h>

#include "base/strings.h"
#include "frontend/goblin/goblin_support.h"
#include "support/render_support.h"

namespace cardlathe::test {
namespace {

constexpr const char* kSheet =
    "Enum: Tag\n  case Big\n  case Fast\nSheet: Items\n  key: name\n  column name: Text\n  column cost: "
    "Number\n"
    "  column bonus: Number\n  column tags: Set<Tag>\n";
constexpr const char* kRows = "name,cost,bonus,tags\nimp,1,,Fast\nOgre,5,2,\"Big,Fast\"\nÉlan,1,3,\n";

std::string say(const std::string& text, int depth = 1) {
  return node("Text | x: 0 | y: 0 | size: 1 | text: " + text, depth);
}

std::string words_in(const ir::Nodes& nodes) {
  std::string words;
  for (const ir::Node& each : nodes) {
    if (const auto* text = std::get_if<ir::Text>(&each.shape)) words += text->spans.at(0).content;
    if (const auto* group = std::get_if<ir::Group>(&each.shape))
      words += group->x_units ? "(" + words_in(group->children) + ")" : words_in(group->children);
  }
  return words;
}

Compiled deck_of(const std::string& nodes, const std::string& after = "", const std::string& rows = kRows) {
  return compile(kSheet + ("Template: Face\n" + nodes) + card_block() + after, rows);
}

// Each card's words, or `!` for an error card; then any codes.
std::string shown(const std::string& nodes, const std::string& after = "") {
  const Compiled compiled = deck_of(nodes, after);
  std::vector<std::string> parts;
  parts.reserve(compiled.cards.size() + 1);
  for (const ir::Card& card : compiled.cards) parts.push_back(card.front ? words_in(*card.front) : "!");
  if (!compiled.diagnostics.empty()) parts.push_back(compiled.codes());
  return join(parts, " ");
}

std::string listed(const std::string& rows) {
  return "  ForEach: " + rows + " as item, i\n" + say("[item.row]", 2);
}

std::string host_of(const std::string& properties) {
  return "Sheet: Once\nTemplate: Host\n" + node("CardFace | x: 0 | y: 0 | " + properties) +
         "Card: Shelf\n  sheet: Once\n  size: square\n  units: mm\n  Front: Host\n";
}

}  // namespace

TEST_CASE("totals read the sheet's rows, and lets the card's") {
  CHECK(shown(say("sum(Items, [cost] * [row])")) == "14 14 14");
  CHECK(shown(say("count(Items, contains([tags], Fast))")) == "2 2 2");
  CHECK(shown(say("count([tags])")) == "1 2 0");
  CHECK(shown(say("count(Items, [cost] == [mine])"), "let mine: [cost]\n") == "2 1 2");
  CHECK(shown(say("sum(rows(Items, not empty([bonus])), [bonus])")) == "5 5 5");
  CHECK(shown(say("sum(Items, [cost] / [all])"), "let all: count(Items, [cost] > 0) - 2\n") == "7 7 7");
  CHECK(shown(say("count(Main)"), "  count: [cost]\n") == "7 7 7 7 7 7 7");
  CHECK(shown(say("count(Items, [row] <= [copy])"), "  where: [row] == 1\n  count: count(Items)\n") ==
        "1 2 3");
}

TEST_CASE("a scan inside a scan sees the outer row") {
  const std::string nodes = say("sum(Items, count(Once, [cost] > 1) + count(Items, [cost] < 2))");
  CHECK(shown(nodes, "Sheet: Once\n") == "7 7 7");
}

TEST_CASE("a total fails only where it reads a blank cell") {
  CHECK(shown(say("sum(Items, [bonus])")) == "! ! ! D003");
  CHECK(shown("  let mine: [bonus]\n" + say("count(Items, not empty([mine]) and [cost] < [mine])")) ==
        "0 2 2");
  CHECK(shown("  let mine: [bonus]\n" + say("count(Items, [cost] < [mine])")) == "! 2 2 D003");
  const Compiled divided = deck_of(say("sum(Items, 1 / ([cost] - 5))"));
  REQUIRE(divided.codes() == "D008");
  CHECK(divided.diagnostics[0].row == 2);
}

TEST_CASE("mistakes about rows are found in the code") {
  for (const auto& [expression, code] :
       std::vector<std::pair<std::string, std::string>>{{"count(Itmes)", "E002"},
                                                        {"sum(Items)", "E003"},
                                                        {"sum(Items, [name])", "E003"},
                                                        {"count(3)", "E003"},
                                                        {"rows(Items)", "E003"},
                                                        {"[cost.name]", "E003"},
                                                        {"count(Items, [nope])", "E002"},
                                                        {"count(sorted(Items, [tags]))", "E003"},
                                                        {"count(Items, [cost] == [cost])", "E012"}}) {
    CHECK_MESSAGE(shown(say(expression)) == code, expression);
  }
  CHECK(shown(say("sum(Items, [mine])"), "let mine: [cost]\n") == "3 15 3 W006");
  CHECK(shown(say("1"), "  count: count(Main)\n") == "E009");
}

TEST_CASE("rows are listed, sorted and paged") {
  const std::string once = "  where: [row] == 1\n";
  CHECK(shown(listed("rows(Items, [cost] < 3)"), once) == "13");
  CHECK(shown(listed("sorted(Items, [name])"), once) == "312");
  CHECK(shown(listed("sorted(Items, -[cost])"), once) == "213");
  CHECK(shown(listed("page(Items, 2, [copy])"), once + "  count: pages(Items, 2)\n") == "12 3");
  CHECK(shown(listed("page(Items, 2, 3)"), once).empty());
  CHECK(shown(listed("page(Items, 0, 1)"), once) == "! D012");
  CHECK(shown(listed("page(Items, 2, 0)"), once) == "! D012");
}

TEST_CASE("a Template takes a row or rows, and `empty` sees into them") {
  const std::string templates =
      "Template: All\n  param all: List<Items>\n  ForEach: [all] as row, i\n    One:\n      it: [row]\n"
      "Template: One\n  param it: Items\n" +
      say(R"(if empty([it.bonus]) then "-" else "[it.bonus:02]")");
  CHECK(shown(node("All | all: rows(Items)"), "  where: [row] == 1\n" + templates) == "-0203");
}

// Worked out for each card, these would pass the limit on rows many times over.
TEST_CASE("a total is worked out once for each input") {
  std::string rows = "name,cost,bonus,tags\n";
  for (int i = 0; i < 4000; ++i) rows += fmt::format("n{},{},,\n", i, i % 2);
  const Compiled compiled =
      deck_of(say("sum(Items, [cost] * count(Items, [cost] == [mine]))"), "let mine: [cost]\n", rows);
  REQUIRE(compiled.codes().empty());
  CHECK(words_in(*compiled.cards.back().front) == "4000000");
}

TEST_CASE("`max_repeats` raises the limits on iterations and on nodes") {
  const std::string nodes = "  Repeat: 6000 as i\n    Dot:\n";
  const std::string dot = "Template: Dot\n" + say("1");
  CHECK(compile(program_with(nodes) + dot).codes() == "D004");
  CHECK(compile(program_with(nodes, "  max_repeats: 5999\n") + dot).codes() == "D004");
  CHECK(compile(program_with(nodes, "  max_repeats: 6000\n") + dot).cards.at(0).front->size() == 6000);
  CHECK(compile(program_with(nodes, "  max_repeats: 100001\n") + dot).codes() == "E008");
}

TEST_CASE("a CardFace picks a card by its row, its key or its number") {
  const auto picked = [](const std::string& properties) {
    const std::string all = shown(say("\"[name][copy]/[deck_size]\""),
                                  "  count: [row] - 1\n" + host_of("deck: Main | " + properties));
    return all.substr(all.starts_with("E") ? 0 : std::string_view("Ogre1/3 Élan1/3 Élan2/3 ").size());
  };
  CHECK(picked("row: 3") == "(Élan1/3)");
  CHECK(picked("row: \"Ogre\"") == "(Ogre1/3)");
  CHECK(picked("card: 3") == "(Élan2/3)");
  CHECK(picked("card: 1 | side: back") == "()");
  for (const char* missing : {"row: 1", "row: 4", "row: 1.5", "card: 4"})
    CHECK_MESSAGE(picked(missing) == "! D020", missing);
  CHECK(picked("row: \"Troll\"") == "! D014");
  CHECK(picked("row: 2 | card: 1") == "E008");
  CHECK(picked("row: true") == "E003");
}

TEST_CASE("a CardFace keeps the card's shape") {
  const auto box_of = [](const std::string& size) {
    const Compiled compiled = deck_of(say("1"), host_of("deck: Main | row: 1" + size));
    const ir::Node& placed = std::get<ir::Group>(compiled.cards.back().front->at(0).shape).children.at(0);
    const auto& card = std::get<ir::Group>(placed.shape);
    return fmt::format("{:.1f}: {:g} {:g}", placed.x, card.width.value, card.height.value);
  };
  CHECK(box_of("") == "0.0: 63.5 88.9");
  CHECK(box_of(" | width: 10") == "0.0: 10 14");
  CHECK(box_of(" | width: 30 | height: 7") == "12.5: 5 7");

  const Compiled round =
      deck_of(say("1"), "  shape: circle\n" + host_of("deck: Main | row: 1 | stroke: red"));
  const ir::Nodes& parts = std::get<ir::Group>(round.cards.back().front->at(0).shape).children;
  CHECK_FALSE(std::get<ir::Group>(parts.at(0).shape).clip_path.as_box());
  CHECK(std::get<ir::PathShape>(parts.at(1).shape).d.bounds().width == doctest::Approx(63.5));
}

TEST_CASE("a card may draw others of its deck, but not itself") {
  const std::string earlier =
      say("[row]") + "  If: [row] > 1\n" + node("CardFace | x: 0 | y: 0 | deck: Main | row: [row] - 1", 2);
  CHECK(shown(earlier) == "1 2(1) 3(2(1))");
  CHECK(shown(node("CardFace | x: 0 | y: 0 | deck: Shelf | card: 1"), host_of("deck: Main | row: 2"))
            .starts_with("! ! ! ! D021"));
  CHECK(shown(say("[bonus]"), host_of("deck: Main | row: 1")) == "! 2 3 ! D003");
  const Compiled chain = compile(
      program_with("  If: [card] > 1\n" + node("CardFace | x: 0 | y: 0 | deck: Main | card: [card] - 1", 2),
                   "  count: 20\n"));
  CHECK(chain.codes() == "D010");
}

TEST_CASE("an imported deck is drawn but not made, and a change to it is rendered again") {
  const Scratch folder;
  folder.write("Items.csv", kRows);
  folder.write("deck.goblin", kSheet + ("Template: Face\n" + say("[cost]")) + card_block());
  const std::string source = folder.write(
      "shelf.goblin", "Import: \"deck.goblin\"\n  cards: false\n" + host_of("deck: Main | row: 2"));
  const auto render = [&](const std::string& rows) {
    folder.write("Items.csv", rows);
    REQUIRE(cardrender({source, "--dpi", "60", "-o", folder / "out/"}).status == 0);
    return read_text(folder / "out/Shelf-001-front.png");
  };
  const std::string first = render(kRows);
  CHECK_FALSE(std::filesystem::exists(folder / "out/Main-001-front.png"));
  CHECK(render(replace_all(kRows, "imp,1", "imp,2")) == first);
  CHECK(render(replace_all(kRows, "Ogre,5", "Ogre,6")) != first);

  folder.write("all.goblin", "Import: \"shelf.goblin\"\nImport: \"deck.goblin\"\n");
  CHECK(has(tmplc({"data", folder / "all.goblin"}).out, "Ogre"));
  // The selection leaves out the card that is drawn.
  CHECK(tmplc({"check", folder / "all.goblin", "--where", "[row] == 1"}).status == 0);
}

}  // namespace cardlathe::test
