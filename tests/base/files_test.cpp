#include <doctest/doctest.h>

#include "base/staged_file.h"
#include "support/support.h"

namespace cardlathe::test {

TEST_CASE("a path in a user's file stays inside the allowed folders") {
  const Scratch scratch;
  scratch.write("project/art/a.png", "a");
  scratch.write("project-secrets/b.png", "b");
  std::filesystem::create_directory_symlink(scratch / "project-secrets", scratch / "project/link");
  Files files;
  files.allow(scratch / "project");
  CHECK(files.resolve(scratch / "project", "art/../art/a.png"));
  CHECK(files.resolve(scratch / "project", "art/absent.png"));
  for (const std::string& path :
       {std::string("../project-secrets/b.png"), scratch / "project-secrets/b.png", std::string("link/b.png"),
        std::string("absent/../link/b.png"), std::string("art/a.png\0x", 11)}) {
    CAPTURE(path);
    CHECK_FALSE(files.resolve(scratch / "project", path));
  }
  CHECK(files.is_input(scratch / "project/./art/a.png"));
}

TEST_CASE("an overlay hides the disk") {
  const Scratch scratch;
  Files files;
  files.overlay(scratch.write("a", "saved"), "unsaved");
  CHECK(*files.read(scratch / "a") == "unsaved");
  CHECK(files.read(scratch / "b").error().message == "no such file or directory");
  CHECK(files.read(scratch.path()).error().message == "is a directory");
}

TEST_CASE("a staged file appears whole or not at all") {
  const Scratch scratch;
  const std::string target = scratch.write("card.png", "old");
  REQUIRE(StagedFile::write(target, "dropped"));
  CHECK(Files().list(scratch.path()) == std::vector<std::string>{"card.png"});
  Result<StagedFile> file = StagedFile::write(target, "new");
  CHECK(read_text(target) == "old");
  scratch.write(".cardlathe-tmp-2147483000-0", "left by a killed run");
  remove_abandoned_files(scratch.path());
  REQUIRE(file->commit());
  CHECK(read_text(target) == "new");
  CHECK(Files().list(scratch.path()) == std::vector<std::string>{"card.png"});
}

}  // namespace cardlathe::test
