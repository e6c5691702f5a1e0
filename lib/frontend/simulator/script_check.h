// What `untapc check` does: compiles scripts, and holds them against each other and the game's cards.
#pragma once

#include "frontend/simulator/library.h"

namespace cardlathe::simulator {

// A script that the game names as a card's is one. Any other is of the kind `usual`.
untap::ScriptKind kind_of_script(const Path& file, const untap::Game& game, untap::ScriptKind usual);

// With `cards_too`, the script of every card is checked as well. Gives the number of scripts checked.
std::size_t check_scripts(const std::vector<Source>& scripts, untap::ScriptKind usual, bool cards_too,
                          const untap::Game& game, Library& library);

}  // namespace cardlathe::simulator
