#include <doctest/doctest.h>

#include "base/strings.h"
#include "support/support.h"

namespace cardlathe::test {
namespace {

constexpr const char* kDeck = R"(Sheet: Cards
  column title: Text
  column set: Text = ""
  column untap_zone: Text = ""
  column script: Text = ""
Template: Face
  Text:
    x: 1
    y: 1
    size: 2
    text: [set]
Card: Plain
  sheet: Cards
  size: poker
  x_units: 20
  y_units: auto
  count: 2
  Front: Face
)";

Outcome render(const Scratch& folder, const std::string& rows, const std::string& options = "") {
  folder.write("Cards.csv", "title,set,untap_zone,script\n" + rows);
  return shell(fmt::format("{} {} --for untap --dpi 20 -o {} {}", tool("cardrender"),
                           folder.write("deck.goblin", kDeck), folder / "out/", options));
}

std::string scripts_in(const Scratch& folder) { return shell("cat " + folder / "out/*.untap").out; }

}  // namespace

TEST_CASE("--for untap lists every card once, and writes its script") {
  const Scratch folder;
  folder.write("imp.untap", "onReady() { tip(1); }\n");
  const std::string rows =
      "King,,play-1,\n\"Big\nImp\",core,,imp.untap\nOgre,,,onReady() { tip(2); }\nogre,,,\n";
  const std::string list = "//deck-1\n2 Big Imp (core)\n4 Ogre\n\n//play-1\n2 King\n";
  for (const char* options : {"", "--rows 1"}) {
    const Outcome outcome = render(folder, rows, options);
    REQUIRE_MESSAGE(outcome.status == 0, outcome.err);
    CHECK(read_text(folder / "out/deck.txt") == list);
    CHECK(scripts_in(folder) == "onReady() { tip(1); }\nonReady() { tip(2); }\n");
  }
  REQUIRE(render(folder, "Ogre,,,\n").status == 0);
  CHECK(scripts_in(folder).empty());
}

TEST_CASE("--for untap reads columns that the deck does not declare") {
  const Scratch folder;
  folder.write("imp.untap", "onReady() { tip(1); }\n");
  folder.write("Cards.csv",
               "title,set,Untap Zone,Script,scriptFile\nImp,,,,imp.untap\nOgre,,play-1,onReady() { },\n");
  const std::string deck =
      replace_all(kDeck, "  column untap_zone: Text = \"\"\n  column script: Text = \"\"\n", "");
  const Outcome outcome = shell(fmt::format("{} {} --for untap --dpi 20 -o {}", tool("cardrender"),
                                            folder.write("deck.goblin", deck), folder / "out/"));
  REQUIRE_MESSAGE(outcome.status == 0, outcome.err);
  CHECK(scripts_in(folder) == "onReady() { tip(1); }\nonReady() { }\n");
  CHECK(read_text(folder / "out/deck.txt") == "//deck-1\n2 Imp\n\n//play-1\n2 Ogre\n");
  CHECK_FALSE(has(read_text(folder / "out/manifest.csv"), "onReady"));
}

TEST_CASE("--for untap reads no script outside the project") {
  const Scratch folder;
  const Scratch other;
  const Outcome outcome = render(folder, "Imp,,," + other.write("imp.untap", "onReady() { }") + "\n");
  CHECK(outcome.status == 1);
  CHECK(has(outcome.err, "R067"));
  CHECK(scripts_in(folder).empty());
}

}  // namespace cardlathe::test
