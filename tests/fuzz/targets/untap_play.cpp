// Lines typed into `untapc play`, with a deck list of its own if there is a part `deck.txt`.
#include "base/strings.h"
#include "frontend/simulator/play/playthrough.h"
#include "fuzz/harness/target.h"

namespace cardlathe::fuzz {
namespace {

// Each line that fails plays the game again.
constexpr std::size_t kMostLines = 12;

void run(std::string_view input) {
  const Parts parts = split_parts(input, "moves");
  const Path folder = "examples/harbor";
  Files files;
  overlay(parts, folder, files);
  simulator::Playthrough game({.scenario = folder / "start.scenario.json",
                               .save = [](const Path&, std::string_view text) -> Checked {
                                 require(static_cast<bool>(parse_json(text)), "a saved game is JSON");
                                 return Done();
                               }},
                              files);
  Diagnostics problems;
  if (game.start(problems)) {
    std::vector<std::string_view> lines = split(parts.at("moves"), "\n");
    lines.resize(std::min(lines.size(), kMostLines));
    for (const std::string_view line : lines) {
      require(game.complete(line).from <= line.size(), "a completion starts within its line");
      game.enter(line, problems);
    }
  }
  print(problems);
}

Inputs seeds() {
  return {
      "move Salt Dock to play-1\npress \"Collect\" by North\nundo\nexpect me.life == 15 in north\nsave "
      "a.json",
      "create Star Pilot id p\npress Chart on p\nanswer card me.deck.top(1)\ntarget c1, South\n{\"draw\": 2}",
      "draw\ninspect me" +
          part("deck.txt", "//deck-1\n4x Skiff (core)\n# docks\n//play-1\nSalt Dock [a-1]\n")};
}

const Registration kTarget({"untap_play", run, seeds, {"docs/reference/untap-testing.md"}});

}  // namespace
}  // namespace cardlathe::fuzz
