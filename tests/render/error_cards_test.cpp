#include <doctest/doctest.h>

#include "base/strings.h"
#include "support/project.h"

namespace cardlathe::test {
namespace {

// Its first row, which has two copies, shows a picture that is damaged past its header. The other shares its
// back.
struct Flawed : Project {
  Flawed() {
    write("deck.goblin", goblin_deck(kTextFace));
    check_done("cardrender deck.goblin -o good.png && head -c 200 good.png > cut.png");
    write("deck.goblin",
          replace_all(
              goblin_deck(kPictureFace + "\n" + kTextFace,
                          "Template: B\n  Text:\n    x: 1\n    y: 1\n    size: 1\n    text: \"Back\"\n"),
              "  Front: F", "  count: 2\n  Back: B\n  Front: F"));
    write("S.csv", "a\ncut.png\ngood.png\n");
  }
};

std::size_t times(std::string_view text, std::string_view part) { return split(text, part).size() - 1; }

}  // namespace

TEST_CASE_FIXTURE(Flawed, "a card with an error, and its copies, are left out of what is printed or played") {
  CHECK(run("cardrender deck.goblin -o a.pdf").status == 1);
  const std::string words = check_done("pdftotext a.pdf -");
  CHECK(times(words, "good.png") == 2);
  CHECK(times(words, "Back") == 2);
  CHECK_FALSE(has(words, "cut.png"));
  for (int again = 0; again < 2; ++again) {
    CHECK(run("cardrender deck.goblin --for tabletopia -o shop/").status == 1);
    CHECK(png_names(*this / "shop") == std::vector<std::string>{"D-002-front.png", "D-back.png"});
    CHECK_FALSE(has(read_text(*this / "shop/manifest.csv"), "cut.png"));
  }
  CHECK(times(run("cardrender deck.goblin --for screentop --max-side 200 -o table/").err, "[R001]") == 1);
  CHECK(times(read_text(*this / "table/sheets.csv"), "good.png") == 2);
  CHECK_FALSE(has(read_text(*this / "table/sheets.csv"), "cut.png"));
}

TEST_CASE_FIXTURE(Project, "a designed card that is drawn in spite of an error is left out too") {
  write("cards.csv",
        "name,type,art,count\nGlyph \U00013000,Sorcery,,2\nSound,Sorcery,,2\nLost,Sorcery,absent.png,2\n");
  for (const char* start :
       {"cardrender cards.csv --pack builtin", "tmplc build cards.csv --pack builtin | cardrender -"}) {
    CHECK(run(fmt::format("{} -o a.pdf", start)).status == 1);
    CHECK(times(check_done("pdftotext a.pdf -"), "Sorcery") == 2);
    CHECK(run(fmt::format("rm -rf shop; {} --for tgc --dpi 20 -o shop/", start)).status == 1);
    const std::vector<std::string> files = png_names(*this / "shop");
    REQUIRE(files.size() == 2);  // The other is the back, which a failed card had first.
    CHECK(files.front() == "002-sound-front.png");
  }
}

TEST_CASE_FIXTURE(Project, "a pack's text is held to the safe zone, which the built-in frames keep") {
  write("cards.csv", "name,cost,type,rules,pt\nFox,1R,Creature,Flying,2/1\n");
  check_done("cardrender cards.csv --pack builtin --for tgc --dpi 20 --strict -o shop/");
  CHECK(has(run("cardrender cards.csv --pack builtin --safe 6 --dpi 20 -o a.png").err, "warning[R031]"));
}

TEST_CASE_FIXTURE(Project, "a bad cell in another sheet fails no card of the same row") {
  write("deck.goblin", goblin_deck(kTextFace, "Sheet: T\n  column n: Number\n") +
                           "Card: E\n  sheet: T\n  size: mini\n  x_units: 9\n  y_units: auto\n  Front: G\n"
                           "Template: G\n  Text:\n    x: 1\n    y: 1\n    size: 1\n    text: [n]\n");
  write("T.csv", "n\nbad\n");
  CHECK(run("cardrender deck.goblin --omit-errors --dpi 20 -o out/").status == 1);
  CHECK(png_names(*this / "out") == std::vector<std::string>{"D-001-front.png"});
}

TEST_CASE_FIXTURE(Flawed, "--keep-errors keeps it for a proof, and the run still fails") {
  CHECK(run("cardrender deck.goblin --keep-errors -o a.pdf").status == 1);
  CHECK(has(check_done("pdftotext a.pdf -"), "cut.png"));
  CHECK(run("cardrender deck.goblin --keep-errors --for tabletopia -o shop/").status == 1);
  CHECK(png_names(*this / "shop").size() == 3);
  CHECK(run("cardrender deck.goblin --keep-errors --omit-errors -o a.pdf").status == 2);
}

TEST_CASE_FIXTURE(Flawed, "tmplc check says what a render says") {
  write("S.csv", "a\ncut.png\ngood.png\nabsent.png\n\U00013000\n");
  const Outcome checked = run("tmplc check deck.goblin");
  CHECK(checked.status == 1);
  CHECK(times(checked.err, "[R001]") == 3);
  CHECK(has(checked.err, "[R002]"));
  CHECK(checked.err == run("cardrender deck.goblin -o out/").err);
}

TEST_CASE_FIXTURE(Project,
                  "as text, one cause is one message with its rows; as JSON, each card has a record") {
  write("deck.goblin", goblin_deck(kPictureFace));
  write("S.csv", "a\nm.png\nm.png\nm.png\nn.png\nm.png\n");
  const std::string told = run("cardrender deck.goblin -o a.pdf").err;
  CHECK(times(told, "[R001]") == 2);
  CHECK(has(told, "(on 4 cards: rows 1-3,5)"));
  CHECK(times(run("tmplc check deck.goblin --diagnostics json").err, "R001") == 5);
}

TEST_CASE_FIXTURE(Project, "a gallery holds only the words on the cards, unless --cells is given") {
  const std::string unseen =
      "Text:\n  x: 50\n  y: 50\n  size: 1\n  text: [note]\nImage:\n  x: 0\n  y: 0\n  width: 1\n  height: 1\n "
      " src: [note]";
  write("deck.goblin", replace_all(replace_all(goblin_deck(kTextFace + "\n" + unseen), "a: Text\n",
                                               "a: Text\n  column note: Text\n  column id: Text\n"),
                                   "  Front: F", "  name: [id]\n  Front: F"));
  write("S.csv", "a,note,id\nOtter,Secret,Hidden\n");
  CHECK(run("cardrender deck.goblin --dpi 10 -o a.html; cardrender deck.goblin --dpi 10 --cells -o b.html")
            .status == 1);
  CHECK(has(read_text(*this / "a.html"), "Otter"));
  for (const char* cell : {"Secret", "Hidden"}) {
    CHECK_FALSE(has(read_text(*this / "a.html"), cell));
    CHECK(has(read_text(*this / "b.html"), cell));
  }
}

TEST_CASE_FIXTURE(Project, "in a gallery, the placeholder of a card does not quote its bad cell") {
  write("deck.goblin", replace_all(goblin_deck(kTextFace), "a: Text\n", "a: Text\n  column price: Number\n"));
  std::vector<std::string> pages;
  for (const char* price : {"a `Secret` fee", "a `Hidden` tax"}) {
    write("S.csv", fmt::format("a,price\nOtter,{}\n", price));
    CHECK(run("cardrender deck.goblin -o a.html").status == 1);
    pages.push_back(read_text(*this / "a.html"));
  }
  CHECK((pages[0] == pages[1]));
}

}  // namespace cardlathe::test
