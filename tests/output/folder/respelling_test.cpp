// These hold in any folder, but are hardest where TMPDIR ignores letter case, as on macOS.
#include <doctest/doctest.h>

#include "base/strings.h"
#include "support/project.h"

namespace cardlathe::test {
namespace {

struct Named : Project {
  Named() { write("deck.goblin", goblin_deck(kTextFace)); }

  void rename_deck(const std::string& name) const {
    write("deck.goblin", replace_all(goblin_deck(kTextFace), "Card: D", "Card: " + name));
  }
  std::string pictures() const { return check_done("cd out && LC_ALL=C ls *.png"); }
};

}  // namespace

TEST_CASE_FIXTURE(Named, "a deck that is renamed only in letter case keeps its files, by their new names") {
  for (const std::string output : {"-o out/", "-o out/ --force", "--check out/ --update"}) {
    for (const char* cell : {"x", "changed"}) {
      INFO(output, " ", cell);
      write("S.csv", "a\nx\n");
      rename_deck("Fox");
      check_done("rm -rf out; cardrender deck.goblin --dpi 30 " + output);
      write("S.csv", fmt::format("a\n{}\n", cell));
      rename_deck("FOX");
      check_done("cardrender deck.goblin --dpi 30 " + output);
      CHECK(pictures() == "FOX-001-front.png\n");
      check_done("! grep Fox out/.cardlathe-files");
      check_done("cardrender deck.goblin --dpi 30 --check out/");
    }
  }
}

TEST_CASE_FIXTURE(Named, "a user's file whose name differs only in letter case is never replaced") {
  write("out/d-001-FRONT.png", "mine");
  run("cardrender deck.goblin --dpi 30 -o out/");
  CHECK(read_text(*this / "out/d-001-FRONT.png") == "mine");
}

TEST_CASE_FIXTURE(Named,
                  "different faces get different files, though their names differ only in how é is typed") {
  write("deck.goblin", goblin_deck(kTextFace) + "  name: [a]\n");
  write("S.csv", "a\nCaf\u00E9\nCAFE\u0301\n");
  CHECK(has(run("cardrender deck.goblin --dpi 30 -o out/").err, "[D013]"));
}

}  // namespace cardlathe::test
