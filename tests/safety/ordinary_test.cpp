#include <doctest/doctest.h>

#include "base/strings.h"
#include "support/project.h"

namespace cardlathe::test {

TEST_CASE_FIXTURE(Project, "pictures are found and drawn whatever they are called") {
  write("deck.goblin", goblin_deck(kPictureFace));
  copy("tests/render/pictures/quarters.png", "plain.png");
  write("S.csv", "a\nplain.png\n");
  const std::string expected = check_done("cardrender deck.goblin --dpi 40 -o -");
  write("linking.png", svg_of("<image href='plain.png' width='10' height='10'/>"));
  write("S.csv", "a\nlinking.png\n");
  check_done("cardrender deck.goblin --dpi 40 -o -");
  write("mön deck/carte é.goblin", goblin_deck(kPictureFace));
  for (const std::string name : {"wrong.jpg", "wrong.svg", "no extension", "Été 100% #1.PNG"}) {
    copy("tests/render/pictures/quarters.png", "mön deck/" + name);
    write("mön deck/S.csv", "a\n" + name + "\n");
    CHECK((check_done("tmplc build 'mön deck/carte é.goblin' | cardrender - --dpi 40 -o 'sortie é/' && cat "
                      "sortie*/*.png") == expected));
  }
}

TEST_CASE_FIXTURE(Project, "a byte order mark and CRLF in every text file change nothing") {
  for (const char* example : {"harbor", "lanternfall", "wildcourt"})
    copy(Path("examples") / example, example);
  copy("tests/frontend/designer/probe", "probe");
  const std::string commands =
      "set -e; cardrender wildcourt/deck.goblin --rows 3 --dpi 40 -o -; cardrender harbor/deck.goblin --rows "
      "1 --dpi 40 -o -;"
      "untapc run harbor/raid.scenario.json; cardrender probe/cards.csv --pack probe --rows 1 --dpi 40 -o -; "
      "cd lanternfall;"
      "tmplc data deck.txt --pack builtin --cards records.json --collection collection.json;"
      "cardrender cards.csv --pack builtin --rows 1 --dpi 40 -o -";
  const std::string expected = check_done(commands);
  check_done(
      R"(find . -regex '.*\.\(goblin\|csv\|json\|untap\|svg\|txt\)' -exec sed -i '1s/^\(\xEF\xBB\xBF\)\?/\xEF\xBB\xBF/; s/\r\?$/\r/' {} +)");
  CHECK(read_text(*this / "harbor/board.untap").starts_with("\xEF\xBB\xBF#grammar 3\r\n"));
  CHECK((check_done(commands) == expected));
}

}  // namespace cardlathe::test
