#include <doctest/doctest.h>

#include "base/strings.h"
#include "tooling/ide/editor.h"

namespace cardlathe::test {
namespace {

constexpr const char* kDeck = R"(Enum: Suit
  case red
  case Sun
Sheet: Cards
  column suit: Set<Suit>
  column cost: Number
  column rules: Text
let coin: "c"
Card: Main
  sheet: Cards
  size: poker
  x_units: 20
  y_units: auto
  Front: Face
Template: Pip
  param wide: Number
  If: [wide] > [row]
Template: Face
  If: contains([suit], red)
    Text:
      x: [cost]
      y: 1
      size: 1
      color: red
      text: "[rules] [cost:02] {alias:coin}"
  Repeat: 2 as cost
    Pip:
      wide: [cost]
)";
constexpr const char* kSheet = "suit,cost,rules\n\"Sun, RED\",1,\"red \"\"coin\"\" {alias:coin}\"\n";

// Each pair is a text and what it becomes.
std::string with(std::string text, const std::map<std::string, std::string>& changes) {
  for (const auto& [from, to] : changes) text = replace_all(text, from, to);
  return text;
}

}  // namespace

TEST_CASE("a Goblin rename reaches Styles and the expressions in strings") {
  Editor editor(ide::goblin_language());
  editor.folder.write("Cards.csv", kSheet);
  const std::string deck =
      with(kDeck, {{"      size: 1\n", "      use: Loud\n"}}) +
      "Style: Loud\n  size: 3mm\n  text: \"[= upper(\"a[= [coin]]\")]\"\nStyle: Louder\n  use: Loud\n";
  CHECK(editor.rename("deck.goblin", replace_all(deck, "Style: Loud\n", "Style: Lo§ud\n"),
                      "Big")["deck.goblin"] == with(deck, {{"Loud\n", "Big\n"}}));
  CHECK(editor.rename("deck.goblin", replace_all(deck, "[= [co", "[= [co§"), "gold")["deck.goblin"] ==
        with(deck, {{"coin", "gold"}}));
}

TEST_CASE("a Goblin rename reaches totals, rows and the decks that are drawn") {
  Editor editor(ide::goblin_language());
  editor.folder.write("Cards.csv", kSheet);
  editor.folder.write("Other.csv", "price\n1\n");
  const std::string deck =
      std::string(kDeck) +
      "Sheet: Other\n  file: \"Other.csv\"\n  column coin \"price\": Number\nlet cheap: rows(Other, [coin] < "
      "count(Main))\n"
      "Template: Line\n  param it: Other\n  ForEach: [cheap] as each, i\n    CardFace:\n      deck: Main\n"
      "      row: [each.coin]\n      x: sum([cheap], [coin])\n      y: len(\"[it.coin] [coin]\")\n";
  const auto renamed = [&](const char* from, const char* marked) {
    return editor.rename("deck.goblin", replace_all(deck, from, marked), "gold")["deck.goblin"];
  };
  CHECK(renamed("each.coin", "each.co§in") ==
        with(deck, {{"column coin", "column gold"}, {", [coin]", ", [gold]"}, {".coin", ".gold"}}));
  CHECK(renamed("deck: Main", "deck: Ma§in") == with(deck, {{"Main", "gold"}}));
  CHECK(renamed("rows(Other", "rows(Ot§her") == with(deck, {{": Other", ": gold"}, {"(Other", "(gold"}}));
}

TEST_CASE("a Goblin rename follows scopes, and keeps the sheet fitting") {
  Editor editor(ide::goblin_language());
  editor.folder.write("Cards.csv", kSheet);
  const auto rename = [&](const std::string& at, const std::string& name) {
    return editor.rename("deck.goblin", replace_all(kDeck, at, at + "§"), name);
  };
  CHECK(rename("x: [co", "price")["deck.goblin"] ==
        with(kDeck,
             {{"column cost", "column price \"cost\""}, {"x: [cost", "x: [price"}, {"[cost:", "[price:"}}));
  CHECK(rename("as co", "i")["deck.goblin"] ==
        with(kDeck, {{"as cost", "as i"}, {"wide: [cost", "wide: [i"}}));
  CHECK(rename("param wi", "span")["deck.goblin"] == with(kDeck, {{"wide", "span"}}));
  CHECK(rename("sheet: Ca", "Items")["deck.goblin"] ==
        with(kDeck,
             {{"Sheet: Cards", "Sheet: Items\n  file: \"Cards.csv\""}, {"sheet: Cards", "sheet: Items"}}));

  auto changed = rename("case re", "Moon");
  CHECK(changed["deck.goblin"] == with(kDeck, {{"case red", "case Moon"}, {", red", ", Moon"}}));
  CHECK(changed["Cards.csv"] == with(kSheet, {{"RED", "Moon"}}));
  editor.folder.write("Cards.backup.csv", "rules\n{alias:coin}\n");
  changed = rename("let co", "gold");
  CHECK(changed["deck.goblin"] == with(kDeck, {{"coin", "gold"}}));
  CHECK(changed["Cards.csv"] == with(kSheet, {{":coin", ":gold"}}));
  CHECK_FALSE(changed.contains("Cards.backup.csv"));

  for (const auto& [at, name] : std::multimap<std::string, std::string>{{"param wi", "row"},
                                                                        {"x: [co", "rules"},
                                                                        {"case re", "Sun"},
                                                                        {"let co", "if"},
                                                                        {"let co", "a b"},
                                                                        {"Template: Pi", "Main"},
                                                                        {"colo", "ink"}})
    CHECK_MESSAGE(rename(at, name).contains("refused"), name);
}

TEST_CASE("a rename follows a keyed Sheet's translations, but none outside the project") {
  Editor editor(ide::goblin_language());
  const Scratch outside;
  const std::string translation = "cost,rules\n1,{alias:coin} {alias:coin}\n";
  editor.folder.write("Cards.csv", kSheet);
  editor.folder.write("Cards.de.csv", translation);
  std::filesystem::create_symlink(outside.write("a.csv", translation), editor.folder / "Cards.fr.csv");
  auto changed = editor.rename(
      "deck.goblin", with(kDeck, {{"let co", "let co§"}, {"Sheet: Cards", "Sheet: Cards\n  key: rules"}}),
      "gold");
  CHECK(changed.size() == 3);
  CHECK(changed["Cards.de.csv"] == replace_all(translation, "coin", "gold"));
}

TEST_CASE("a Sheet with no columns keeps its file under a new name") {
  Editor editor(ide::goblin_language());
  editor.folder.write("Cards.csv", "n\n1\n2\n");
  CHECK(editor.rename("deck.goblin", "Sheet: Ca§rds", "Items")["deck.goblin"] ==
        "Sheet: Items\n  file: \"Cards.csv\"");
}

TEST_CASE("renaming an icon set changes its icons in cells, and no text that looks like one") {
  Editor editor(ide::goblin_language());
  editor.folder.write("set.json", R"({"icons":{"bell":{"body":"<path d='M0 0h9v9z'/>"}}})");
  editor.folder.write("Cards.csv", "suit,cost,rules\nred,1,note:hello\nred,2,note:bell\n");
  const std::string deck = std::string("Icons: no§te\n  from: \"set.json\"\n") + kDeck;
  CHECK(editor.rename("deck.goblin", deck, "memo")["Cards.csv"] ==
        "suit,cost,rules\nred,1,note:hello\nred,2,memo:bell\n");
}

TEST_CASE("with --root, a rename reaches decks in other folders") {
  const Scratch root;
  Editor editor(ide::goblin_language({.root = root.path()}));
  root.write("decks/a/deck.goblin", "Import: \"../../theme/t.goblin\"\nlet a: [ink]\n");
  CHECK(editor.rename(root.write("theme/t.goblin", "let ink: 1\n"), "let i§nk: 1\n", "tone").size() == 2);
}

TEST_CASE("a case is not renamed while its cells cannot be changed") {
  Editor editor(ide::goblin_language({.encoding = "windows-1252"}));
  const std::string text = replace_all(kDeck, "case re", "case re§");
  CHECK(has(editor.rename("deck.goblin", text, "Moon")["refused"], "cannot be read"));
  editor.folder.write("Cards.csv", "suit,cost,rules\nred,1,caf\xE9\n");
  CHECK(has(editor.rename("deck.goblin", text, "Moon")["refused"], "row 2 of Cards.csv"));
}

TEST_CASE("a rename reaches every deck that shares the import") {
  Editor editor(ide::goblin_language());
  editor.folder.write("theme.goblin", "let ink: 1\n");
  editor.folder.write("b.goblin", "Import: \"theme.goblin\"\nlet b: [ink]\n");
  auto changed = editor.rename("a.goblin", "Import: \"theme.goblin\"\nlet a: [in§k]\n", "tone");
  CHECK(changed["theme.goblin"] == "let tone: 1\n");
  CHECK(has(changed["b.goblin"], "[tone]"));
}

TEST_CASE("an Untap rename follows scopes, and refuses a clash") {
  Editor editor(ide::untap_language());
  const std::string text =
      "state n = 0\nonReady() { let a§ = 1; if (a) { let b = 2; a = a + b } }\nonGameStart() { let a = n }";
  CHECK(editor.rename("a.untap", text, "z")["a.untap"] ==
        "state n = 0\nonReady() { let z = 1; if (z) { let b = 2; z = z + b } }\nonGameStart() { let a = n }");
  for (const char* name : {"b", "if", "true", "1a"})
    CHECK(editor.rename("a.untap", text, name).contains("refused"));
  // A local may hide a name, unless that name is used beneath it.
  for (const std::string name : {"n", "me"})
    CHECK(editor.rename("a.untap", replace_all(text, "b = 2", "b = " + name), name).contains("refused"));
  CHECK(has(editor.rename("a.untap", text + "}", "z")["refused"], "syntax errors"));
}

}  // namespace cardlathe::test
