// Warns of what a script names and the rest of the game lacks: a listener, a press, a title, a meta value or
// a counter. Where a part of the game is out of view, it warns only of what looks like a slip.
#pragma once

#include "frontend/untap/program.h"

namespace cardlathe::untap {

struct GameView {
  std::vector<const Program*> subjects;  // Those to warn about.
  std::vector<const Program*> others;
  std::vector<CardEntry> more_cards;  // Beyond the game's.
  bool has_every_script = false;
};

void cross_check(const GameView& view, const Game& game, Diagnostics& diagnostics);

}  // namespace cardlathe::untap
