#include <doctest/doctest.h>

#include "base/strings.h"
#include "frontend/untap/language.h"
#include "tooling/ide/editor.h"

namespace cardlathe::test {
namespace {

constexpr const char* kDeck = R"(Enum: Suit
  case Moon
  case Sun
Sheet: Cards
  column suit: Suit
  column marks: Set<Suit>
Card: Main
  sheet: Cards
  size: poker
  x_units: 20
  y_units: auto
  Front: Face
Template: Pip
  param kind: Suit
  param all: Set<Suit>
  param face: Font
  param ink: Paint
Template: Face
)";

struct Case {
  const char* typed;
  const char* offered;
  const char* not_offered;
};

void check_cases(Editor& editor, const char* file, const std::string& before,
                 const std::vector<Case>& cases) {
  for (const Case& one : cases) {
    INFO(std::string(one.typed));
    const auto items = editor.complete(file, before + one.typed);
    CHECK((*one.offered == 0 ? items.empty() : items.contains(one.offered)));
    CHECK(!items.contains(one.not_offered));
  }
}

// As an editor does when every placeholder is left as it is.
std::string expanded(std::string text, const std::string& indent) {
  for (std::size_t at = 0; (at = text.find("${")) != std::string::npos;) {
    text.erase(text.find('}', at), 1);
    text.erase(at, text.find(':', at) + 1 - at);
  }
  return replace_all(replace_all(text, "$0", ""), "\n", "\n" + indent);
}

// The files that a snippet names are its user's to supply.
bool is_about_a_file(const Json& found) {
  return found["code"] == Json("R001") || found["code"] == Json("R032");
}

// Gives the labels of those that were tried.
std::set<std::string> check_snippets(Editor& editor, const char* file, const std::string& text) {
  const std::string indent(split(split(text, "§").front(), "\n").back().find_first_not_of(' ') ==
                                   std::string::npos
                               ? split(split(text, "§").front(), "\n").back()
                               : "");
  std::set<std::string> tried;
  for (const auto& [label, snippet] : editor.complete(file, text)) {
    if (snippet == label) continue;
    const std::string code = replace_all(text, "§", expanded(snippet, indent));
    editor.open(file, code);
    for (const Json& found : editor.diagnostics(file))
      CHECK_MESSAGE((found["severity"] == Json(2) || is_about_a_file(found)), code, found["message"].dump());
    tried.insert(label);
  }
  return tried;
}

}  // namespace

TEST_CASE("Goblin completes the half-typed line") {
  Editor editor(ide::goblin_language());
  editor.folder.write("icons/paw.svg", "<svg/>");
  check_cases(editor, "a.goblin", kDeck,
              {{"  Rec§", "Rectangle", "radius"},
               {"  Text:\n    x: 1\n    §", "font", "x"},
               {"  Row:\n    §", "Text", "sides"},
               {"  Text:\n    color: §", "teal", "Moon"},
               {"  Text:\n    color: mix(§", "teal", "none"},
               {"  Text:\n    font: g§", "geist", "teal"},
               {"  TextBox:\n    align: §", "right", "[suit]"},
               {"  Text:\n    text: \"😀 [s§", "suit]", "kind]"},
               {"  Repeat: 2 as i\n    If: [§]", "i", "kind"},
               {"  If: [suit] == §", "Moon", "teal"},
               {"  If: contains([marks], §", "Sun", "teal"},
               {"  let a: 1 +\n    Suit.§", "Sun", "[suit]"},
               {"  Pip:\n    §", "kind", "x"},
               {"  Pip:\n    kind: §", "Moon", "teal"},
               {"  Icon:\n    code: \"HE§", "HEARTS", "color:"},
               {"  Text:\n    text: \"a {§}\"", "HEARTS", "teal"},
               {"  Icon:\n    code: \"game:§\"\nIcons: game\n  from: \"icons\"", "paw", "HEARTS"},
               {"  param p: §", "Suit", "Moon"},
               {"Card: B\n  size: §", "tarot", "Moon"},
               {"Card: B\n  Back: §", "Pip", "Cards"},
               {"Card: B\n  units: §", "mm", "Moon"},
               {"Card: B\n  orientation: §", "landscape", "mm"},
               {"Style: Loud\n  §", "font", "Text"},
               {"Style: Loud\n  width: §", "full", "teal"},
               {"  Text:\n    use: §\nStyle: Loud", "Loud", "Pip"},
               {"  Text:\n    text: \"[= up§]\"", "upper", "HEARTS"},
               {"  ForEach: rows(§", "Cards", "Pip"},
               {"  ForEach: rows(Cards) as it, i\n    Text:\n      text: \"[it.§]\"", "marks", "it"},
               {"  ForEach: rows(Cards) as it, i\n    If: [it.§", "marks", "it"},
               {"  ForEach: rows(Cards) as it, i\n    If: [it.suit] == §", "Moon", "teal"},
               {"  If: count(Other, [§\nSheet: Other\n  column price: Number", "price]", "Pip"},
               {"  If: count(Other) > [§\nSheet: Other\n  column price: Number", "marks]", "price]"},
               {"  CardFace:\n    deck: §", "Main", "Cards"},
               {"  # Rec§", "", "Rectangle"}});
}

TEST_CASE("Untap Script completes the half-typed line") {
  Editor editor(ide::untap_language());
  check_cases(editor, "a.untap", "box \"Fleet\" {}\nstate score = 0\n",
              {{"onE§", "onEnterZone", "tap"},
               {"onEnterZone(\"§", "pile-discard", "Fleet"},
               {"onReady() { addB§", "addButton", "draw"},
               {"onReady() { addButton({ text: \"a\", §", "when", "text"},
               {"onReady() { let a = 1; addButton({ do: () => { §", "draw", "a"},
               {"onReady() { addButton({ color: \"§\" }) }", "apricot", "hand"},
               {"onReady() { for c of me.hand() { log(§", "c", "tap"},
               {"onReady() { if (true) { let a = 1 }\n log(§", "score", "a"},
               {"onReady() { tap(box(\"§", "Fleet", "hand-1"},
               {"onReady() { box(\"Fleet\").§", "addResource", "life"},
               {"onReady() { tap(me.hand().where(§", "it", "card"},
               {"onTag(\"a\") { log(event.§", "tag", "choice"},
               {"onTag(\"a\") { log(card.meta.§", "type", "title"},
               {"die \"D\" { §", "sides", "overlap"},
               {"onReady() { // ta§", "", "tap"}});
}

TEST_CASE("a brace or a quote opens the list only inside a string") {
  Editor editor(ide::untap_language());
  const auto offers = [&](const char* text, const char* typed) {
    editor.open("a.untap", text);
    const Json context = Json::Object{{"triggerCharacter", typed}};
    return !editor.ask("completion", {{"context", context}})["result"].array()->empty();
  };
  CHECK(!offers("onReady() {§", "{"));
  CHECK(offers("onEnterZone(\"§", "\""));
}

TEST_CASE("every Goblin snippet compiles") {
  Editor editor(ide::goblin_language());
  for (const char* file : {"theme.goblin", "font.ttf", "art.png", "icons/a.svg"})
    editor.folder.write(file, "");
  editor.folder.write("Cards.csv", "suit,marks,name\nMoon,Sun,a\n");
  const std::string deck = kDeck;
  CHECK(check_snippets(editor, "a.goblin", "§").size() == 10);
  CHECK(check_snippets(editor, "a.goblin", "Enum: A\n  §").contains("case"));
  CHECK(check_snippets(editor, "a.goblin", "Sheet: A\n  §").contains("virtual"));
  CHECK(check_snippets(editor, "a.goblin", deck + "  §").contains("ForEach"));
  for (const auto& [label, snippet] : editor.complete("a.goblin", deck + "  §")) {
    if (has(snippet, "x: "))
      CHECK(check_snippets(editor, "a.goblin", deck + "  " + expanded(snippet, "  ") + "\n    §")
                .contains("rotate"));
  }
}

TEST_CASE("every Untap snippet compiles") {
  for (const bool card : {false, true}) {
    Editor editor(ide::untap_language({.card = card}));
    std::set<std::string> tried;
    for (const char* text :
         {"§", "onReady() { § }", "onEmit(\"a\") { § }", "onEmit(\"a\") { box.§ }", "onReady() { log(me.§) }",
          "onReady() { log(me.deck.§) }", "onReady() { log(me.hand().§) }",
          "onReady() { createBox({ title: \"a\", § }) }", "onEmit(\"a\") { target(card, { § }) }",
          "onReady() { ask({ text: \"a\", emit: \"b\", § }) }",
          "onReady() { log(1, { to: \"all\", offer: () => { § } }) }"})
      tried.merge(check_snippets(editor, "a.untap", text));
    for (const untap::Function& row : untap::function_rows()) CHECK(tried.contains(std::string(row.name)));
  }
}

}  // namespace cardlathe::test
