#include <doctest/doctest.h>

#include "base/strings.h"
#include "frontend/untap/compile.h"

namespace cardlathe::test {
namespace {

std::string codes_of(const std::string& text) {
  Diagnostics diagnostics;
  untap::check_script(Source("a.untap", text), untap::default_game(), untap::ScriptKind::board, diagnostics);
  std::vector<std::string> codes;
  for (const Diagnostic& diagnostic : diagnostics.all()) codes.push_back(diagnostic.code);
  return join(codes, " ");
}

}  // namespace

TEST_CASE("a script alone is warned only of an emit that looks like a slip") {
  CHECK(codes_of("onTurnEnd() { emit('hti'); }\nonEmit('hit') { }") == "U912");
  CHECK(codes_of("onTurnEnd() { emit('for-a-card'); }").empty());
  CHECK(codes_of("onTurnEnd() { emit('hit-1'); }\nonEmit('hit-*') { }").empty());
}

TEST_CASE("a press is followed through emits, answers and looks") {
  const std::string draws = "\nonEmit('b') { draw(1); }";
  const std::string button = "onReady() { addButton({ text: 'Go', emit: 'a' }); }\n";
  CHECK(codes_of("onTurnEnd() { emit('b'); }" + draws) == "U913");
  CHECK(codes_of("onTurnEnd() { emit('a'); }\nonEmit('a') { emit('b'); }" + draws) == "U913");
  CHECK(codes_of(button + "onEmit('a') { emit('b'); }" + draws).empty());
  CHECK(codes_of(button + "onEmit('a') { peek(zone('deck-1'), 1, { emit: 'b' }); }" + draws).empty());
  CHECK(codes_of("onTurnEnd() { ask({ text: 'Draw?', emit: 'b' }); }" + draws).empty());
  CHECK(codes_of(draws).empty());
}

TEST_CASE("titles, meta values and labels are held against the game") {
  CHECK(codes_of("onTag('x') { createCard('Blot (core)'); }") == "U914");
  CHECK(codes_of("onTag('x') { if (card.title == 'Meadwo') { createCard('bolt (core)'); } }") == "U914");
  CHECK(codes_of("onTag('x') { if ('uint' == card.meta.type || card.meta.type == 'UNIT') { } }") == "U915");
  const std::string box = "box 'B' { counters: [{ label: 'Gold' }] }\n";
  CHECK(codes_of(box + "onResource('Glod') { }") == "U916");
  CHECK(codes_of(box + "onTurnEnd() { tip(box('B').resource('Silver')); }") == "U916");
  CHECK(codes_of(box + "onTurnEnd() { box('B').addResource(1, 'Silver'); }").empty());
}

TEST_CASE("the search for near names ends in a huge script, and only there") {
  // As many listeners as emits that are like none of them, and then a slip of each kind.
  const auto script = [](int names) {
    std::string text = "box 'B' { counters: [{ label: 'Gold' }] }\nonEmit('hit') { }\n";
    for (int i = 0; i < names; ++i)
      text += fmt::format("onEmit('a{0}') {{ }}\nonTurnEnd() {{ emit('meant-for-a-card-{0}'); }}\n", i);
    return text + "onTurnEnd() { emit('hti'); createCard('Blot'); box('B').addResource(1, 'Glod'); }";
  };
  CHECK(codes_of(script(300)) == "U912 U914 U916");
  CHECK(codes_of(script(600)).empty());
}

TEST_CASE("a counter is followed through names") {
  CHECK(codes_of("onResource('A') { let r = resource; tip(r + 1); }") == "U917");
  CHECK(codes_of("onResource('A') { for r of box.resources { tip(2 * r); } }") == "U917");
  CHECK(codes_of("onResource('A') { let r = resource; r = r.value; tip(r + 1); }").empty());
}

TEST_CASE("what the site may accept is no error") {
  CHECK(codes_of("onTurnEnd() { let amount = 2; for card of me.hand() { tip(card.title + amount); } }")
            .empty());
  CHECK(codes_of("onPivot('0*') { }").empty());
  CHECK(codes_of("onUntag('pivot-*') { }") == "U918");
  CHECK(codes_of("onTag('x') { let card = 1; let new = card; tip(new); }") == "U919 U919");
  CHECK(codes_of("onReady() { let a = 1; addButton({ text: 'A', when: a, do: () => { } }); }") == "U920");
  CHECK(codes_of("box 'B' { pinned: true, pinned: false }") == "U921");
  CHECK(codes_of("onTurnEnd() { let how = { title: 'B' }; createBox(how); }") == "U922");
  CHECK(codes_of("die 'D' { sides: 1 }") == "U923");
}

}  // namespace cardlathe::test
