#include <doctest/doctest.h>

#include "support/project.h"

namespace cardlathe::test {

TEST_CASE("a name from a Mac or Windows finds its one file") {
  const Scratch scratch;
  const Path cafe = real_path(scratch.write("project/Art/cafe\u0301.PNG", ""));
  scratch.write("project/art/other.png", "");
  Files files;
  files.allow(scratch / "project");
  for (const char* written : {"Art/caf\u00E9.PNG", "art/CAF\u00C9.png", "Art\\cafe\u0301.PNG",
                              " Art/cafe\u0301.PNG\u00A0", ".\\ART\\..\\Art\\caf\u00E9.png"}) {
    const Result<Path> found = files.resolve(scratch / "project", written);
    CHECK_MESSAGE((found && *found == cafe), std::string(written));
  }
  CHECK(files.is_input(cafe));
  constexpr std::string_view kExtensions[] = {".jpg", ".png"};
  CHECK(*files.resolve_stem(scratch / "project", "art\\Caf\u00E9 ", kExtensions) == cafe);
  CHECK(files.resolve_stem(scratch / "project", "art/cafe", kExtensions)->empty());
}

TEST_CASE("an exact name wins, and two loose ones are a failure that names both") {
  const Scratch scratch;
  scratch.write("imp.png", "lower");
  scratch.write("IMP.png", "upper");
  Files files;
  files.allow(scratch.path());
  CHECK(*files.read_named(scratch.path(), "IMP.png") == "upper");
  CHECK(has(files.resolve(scratch.path(), "Imp.png").error().message, "`IMP.png` or `imp.png`"));
}

TEST_CASE("a loose name neither leaves the project nor tells what lies outside it") {
  const Scratch scratch;
  scratch.write("project/a", "");
  scratch.write("secret", "");
  scratch.write("SECRET", "");
  Files files;
  files.allow(scratch / "project");
  for (const char* written : {"..\\secret", "../Secret", "..\\absent"})
    CHECK(has(files.resolve(scratch / "project", written).error().message, "outside the project"));
}

TEST_CASE("every front end takes loose names") {
  const Project project;
  project.copy("tests/render/pictures/quarters.png", "Art/Imp.PNG");
  project.copy("tests/render/pictures/quarters.png", "assets/Logo.png");
  project.write("Parts/Empty.goblin", "");
  project.write("Data/Rows.csv", "a\nart\\imp.png\nasset:logo\n");
  std::string source = goblin_deck(kPictureFace, "Import: \"parts/empty.goblin\"\n");
  project.write("deck.goblin", source.insert(source.find("  column"), "  file: \"data/rows.CSV\"\n"));
  project.check_done("tmplc check deck.goblin --strict");
  project.write("cards.csv", "name,type,art\nImp,Creature,art\\imp.png\nOgre,Creature,ART/imp\n");
  project.check_done("tmplc check cards.csv --pack builtin");
  project.check_done(fmt::format("cp -r '{}' pack && mv pack/frame pack/Frame",
                                 project_path("lib/frontend/designer/builtin").native()));
  project.check_done("tmplc check cards.csv --pack pack");
}

}  // namespace cardlathe::test
