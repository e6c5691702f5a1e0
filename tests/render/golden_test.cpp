#include <doctest/doctest.h>

#include <cstdlib>

#include "base/strings.h"
#include "support/render_support.h"

namespace cardlathe::test {
namespace {

void check_golden(const std::string& source, const std::string& folder,
                  std::vector<std::string> arguments = {}, std::string_view warning = "") {
  arguments.insert(arguments.end(),
                   {project_path(source), "--dpi", "120", "--check", project_path("golden/" + folder)});
  if (std::getenv("UPDATE_SNAPSHOTS") != nullptr) arguments.emplace_back("--update");
  const Outcome outcome = cardrender(arguments);
  CHECK_MESSAGE(outcome.status == 0, outcome.err);
  CHECK_MESSAGE(split(outcome.err, "warning[").size() == (warning.empty() ? 1 : 2), outcome.err);
  CHECK(has(outcome.err, warning));
}

}  // namespace

TEST_CASE("the monster deck matches its goldens") {
  check_golden("examples/monsters/monsters.goblin", "monsters");
}

TEST_CASE("Goblin's features and showpieces match their goldens") {
  check_golden("tests/frontend/goblin/pictures/all.goblin", "goblin");
  check_golden("tests/frontend/goblin/pictures/flourishes.goblin", "flourishes");
  check_golden("examples/poker/deck.goblin", "poker",
               {"--where", "[suit] == Hearts and [rank] == Queen or [suit] == Clubs and [rank] == Ten"});
  check_golden("examples/wildcourt/deck.goblin", "wildcourt", {"--lang", "de", "--rows", "3"});
  check_golden("examples/beeline/picture.goblin", "beeline");
}

TEST_CASE("the faces that -o writes are exact goldens") {
  for (const char* png : {"fast", "small"}) {
    const Scratch out;
    const std::string source = project_path("tests/render/tree.jsonl");
    REQUIRE(cardrender({source, "--png", png, "-o", out / "faces/"}).status == 0);
    const Outcome outcome = cardrender({source, "--png", png, "--check", out / "faces/", "--exact"});
    CHECK_MESSAGE(outcome.status == 0, outcome.err);
  }
}

TEST_CASE("the IR's whole tree matches its goldens") {
  // One SVG names a font that the project lacks.
  check_golden("tests/render/tree.jsonl", "tree", {}, "R041");
}

}  // namespace cardlathe::test
