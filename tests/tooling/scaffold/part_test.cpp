#include <doctest/doctest.h>

#include <random>

#include "base/strings.h"
#include "support/project.h"
#include "tooling/scaffold/tuck_box.h"

namespace cardlathe::test {
namespace {

constexpr const char* kKinds[] = {"tokens", "hexes", "board", "box", "list", "fan"};

// Its names are those that the parts would like to have.
constexpr const char* kAwkwardDeck = R"(Sheet: BoxSet
  column id: Text
  column label: Text
  column n: Number = 1
let list_lines: 3
Template: BoxFront
  Text:
    x: 2
    y: 2
    size: [list_lines]
    font: courier
    text: upper([label])
Card: Box
  sheet: BoxSet
  size: mini
  units: mm
  orientation: landscape
  where: [id] != "draft"
  count: [n]
  Front: BoxFront
)";

}  // namespace

TEST_CASE_FIXTURE(Project,
                  "each part renders only itself, with no warning, and all can be imported together") {
  check_done("tmplc new .");
  std::string imports = "Import: \"deck.goblin\"\n";
  for (const std::string kind : kKinds) {
    check_done(
        fmt::format("tmplc add {0} deck.goblin && tmplc fmt --check {0}.goblin && cardrender {0}.goblin "
                    "--strict --dpi 20 -o {0}/",
                    kind));
    CHECK(check_done(fmt::format("tail -n +2 {}/manifest.csv | cut -d, -f1 | sort -u | wc -l", kind)) ==
          "1\n");
    imports += fmt::format("Import: \"{}.goblin\"\n", kind);
  }
  write("game.goblin", imports);
  CHECK(check_done("tmplc data game.goblin --strict | tail -n +2 | cut -d, -f1 | uniq | wc -l") == "7\n");
  check_refused("tmplc add box deck.goblin --sleeves", "box.goblin");
}

TEST_CASE_FIXTURE(Project,
                  "parts keep clear of the deck's names, and the list follows its rows over several cards") {
  write("deck.goblin", kAwkwardDeck);
  std::string sheet = "id,label,n\ndraft,Unfinished,1\nb,Dropped,0\n";
  for (int row = 20; row > 10; --row) sheet += fmt::format("c{0},Imp {0},{1}\n", row, row - 10);
  write("BoxSet.csv", sheet);
  for (const char* kind : kKinds)
    check_done(fmt::format("tmplc add {0} deck.goblin && tmplc check --strict {0}.goblin", kind));
  const std::string text =
      check_done("cardrender list.goblin --paper card -o list.pdf && pdftotext -layout list.pdf -");
  CHECK((has(text, "55 cards") && has(text, "2 of 2") && has(text, "×10")));
  CHECK(text.find("Imp 11") < text.find("Imp 20"));
  CHECK_FALSE((has(text, "Unfinished") || has(text, "Dropped")));
  check_refused("tmplc add fan deck.goblin --deck Bx", "did you mean `Box`");
  check_refused("tmplc add fan BoxSet.csv", "no .goblin file");
}

TEST_CASE_FIXTURE(Project, "a fan and a box show no card twice, and outlast a deck that shrinks") {
  write("deck.goblin", kAwkwardDeck);
  write("BoxSet.csv", "id,label,n\na,Imp,20\nb,Bad,x\nc,Ogre,1\nd,Elf,2\n");
  for (const std::string kind : {"fan", "box"}) {
    check_done(fmt::format("tmplc add {} deck.goblin", kind));
    CHECK(has(check_done(fmt::format("cat {}.goblin", kind)), "then 1 else if [i] == 1 then 22 else 23\n"));
  }
  write("BoxSet.csv", "id,label,n\na,Imp,1\n");
  check_done("tmplc check fan.goblin && tmplc check box.goblin");
}

TEST_CASE_FIXTURE(Project,
                  "adding a part tells which deck it took, and asks for tiles only if it needs them") {
  write("deck.goblin", std::string(kAwkwardDeck) +
                           "Card: Extra\n  sheet: BoxSet\n  size: poker\n  units: mm\n  Front: BoxFront\n");
  write("BoxSet.csv", "id,label,n\na,Imp,40\n");
  const std::string plain = check_done("tmplc add box deck.goblin && rm box.goblin");
  CHECK((has(plain, "--deck chooses another: Extra") && has(plain, "by 14.5 mm") &&
         has(plain, "-o box.pdf\n")));
  CHECK(has(check_done("tmplc add box deck.goblin --sleeves && rm box.goblin"), "by 27.5 mm"));
  CHECK(has(check_done("tmplc add box deck.goblin --depth 10 && rm box.goblin"), "may need a depth of 14.5"));
  const std::string deep = check_done("tmplc add box deck.goblin --deck Extra --depth 90");
  CHECK((has(deep, "-o box.pdf --tile\n") && !has(deep, "--deck")));
  CHECK(has(check_done("tmplc add tokens deck.goblin"), "-o tokens.pdf --bleed 1 --gap 2\n"));
  check_refused("tmplc add fan deck.goblin --sleeves", "only for a box");
}

TEST_CASE("a tuck box holds its cards, and its lids and tab meet the walls") {
  std::mt19937 random(5);
  for (int round = 0; round < 200; ++round) {
    const Size card{20.0 + static_cast<double>(random() % 100), 20.0 + static_cast<double>(random() % 100)};
    const std::size_t count = 1 + random() % 200;
    const scaffold::TuckBox box = scaffold::tuck_box_for(card, count);
    CHECK((box.width > card.width && box.height > card.height &&
           box.depth > 0.32 * static_cast<double>(count)));
    CHECK(box.cut.bounds() == Box::of(box.net));
    std::set<double> across;
    std::set<double> down;
    const std::vector<Point>& ends = box.folds.points();
    for (std::size_t i = 0; i < ends.size(); i += 2)
      ends[i].x == ends[i + 1].x ? across.insert(ends[i].x) : down.insert(ends[i].y);
    const std::vector<double> x(across.begin(), across.end());
    const std::vector<double> y(down.begin(), down.end());
    REQUIRE((x.size() == 4 && y.size() == 4));
    // Opposite walls are equal, the tab is narrower than a side, and each lid spans the depth.
    CHECK((x[0] == x[2] - x[1] && x[1] - x[0] == x[3] - x[2] && box.net.width - x[3] < x[0]));
    CHECK((y[1] - y[0] == x[0] && y[3] - y[2] == x[0] && y[2] - y[1] == box.height));
  }
}

}  // namespace cardlathe::test
