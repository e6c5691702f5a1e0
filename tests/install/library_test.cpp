#include <doctest/doctest.h>

#include "cardlathe/cardlathe.h"
#include "support/support.h"

namespace cardlathe::test {

TEST_CASE("the library's functions hand back output, messages and status") {
  const Report card = render("examples/poker/deck.goblin", "-", {"--rows", "1", "--where", "false"});
  CHECK_FALSE(card);
  CHECK(has(card.messages, "error"));

  const std::string deck = "examples/monsters/monsters.goblin";
  const Report ir = tmplc({"build", deck});
  REQUIRE(ir);
  const Report piped = cardrender({"-", "-o", "-", "--rows", "1"}, ir.output);
  CHECK(piped.output.starts_with("\x89PNG"));
  CHECK((piped.output == render(deck, "-", {"--rows", "1"}).output));

  CHECK(untapc({"check", "-"}, "on (").status == 1);
}

TEST_CASE("render takes a source for a path, whatever it is called") {
  for (const char* source : {"icons", "--help"})
    CHECK(has(render(source, "-").messages, "what kind of source"));
}

}  // namespace cardlathe::test
