// The markers and markup of a cell, set in each way that text can be.
#include "base/strings.h"
#include "fuzz/harness/readers.h"

namespace cardlathe::fuzz {
namespace {

constexpr const char* kDeck = R"(Sheet: Items
  column text: Text
Icons: own
  from: "icons"
let short: "{HEARTS} **x**"
Template: Face
  Column:
    TextBox:
      width: 9
      height: 6
      size: 1.5
      min_size: 1.2
      markup: true
      align: justify
      hyphenate: "patterns.dic"
      text: [text]
    Text:
      width: 9
      size: 1
      squeeze: 0.5
      text: [text]
Card: A
  sheet: Items
  size: poker
  x_units: 20
  y_units: auto
  Front: Face
)";

void run(std::string_view input) {
  const std::string sheet = "text\n\"" + replace_all(input, "\"", "\"\"") + "\"\n";
  draw_goblin("deck.goblin", {{"deck.goblin", kDeck}, {"Items.csv", sheet}}, Depth::layout);
}

Inputs seeds() {
  return {"**Flying.** *{size:0.8}Only **fliers** block it.{/size}*{br}{font:courier}mono{/font} 2 {*} 3",
          "Pay {3_ON_D6}, {own:bolt} or {color:#ff0000}{asset:coin}{/color}: {alias:short} {{",
          "No understanding op\u00ADponent picks a first-rate enchantment.\nNext\tline",
          "\u05E9\u05DC\u05D5\u05DD (12) \u65E5\u672C\u3002e\u0301 \U0001F468\u200D\U0001F469 1\uFE0F\u20E3"};
}

const Registration kTarget({"markup",
                            run,
                            seeds,
                            {"docs/reference/icons.md"},
                            {"**", "*", "{", "}", "{br}", "{size:9}", "{/size}", "{color:red}", "{/color}",
                             "{font:garamond}", "{/font}", "\u202E", "\u2067", "\u2060", "\u0644\u0627"}});

}  // namespace
}  // namespace cardlathe::fuzz
