// A scenario, with its game and scripts. With a part named `draw`, the final table is laid out too.
#include "fuzz/harness/readers.h"
#include "support/support.h"

namespace cardlathe::fuzz {
namespace {

void run(std::string_view input) { play(split_parts(input, "scenario.json"), 2); }

Inputs seeds() {
  Inputs inputs = texts_under("tests/frontend/simulator/scenarios", ".json");
  inputs.push_back(test::read_text("tests/frontend/simulator/crowded.json") + part("draw", "c1"));
  for (const std::string& text : texts_under("examples/harbor", ".scenario.json")) {
    inputs.push_back(text + part("game.json", test::read_text("examples/harbor/game.json")) +
                     part("Cards.csv", test::read_text("examples/harbor/Cards.csv")) + part("draw", "me"));
  }
  return inputs;
}

const Registration kTarget({"scenario", run, seeds, {"docs/reference/untap-testing.md"}});

}  // namespace
}  // namespace cardlathe::fuzz
