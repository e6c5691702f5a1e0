// The card database in the sheet that also prints the deck.
#pragma once

#include "base/diagnostic.h"
#include "frontend/untap/game.h"

namespace cardlathe::simulator {

struct DatabaseOptions {
  std::string file;  // Overrides the game's `database`.
  std::string tab;
  std::string encoding;
};

// Adds a card for each row to `game`, and makes the columns its meta fields unless it declares its own.
// False after an error.
bool read_database(const std::string& name, std::string bytes, const DatabaseOptions& options,
                   untap::Game& game, Diagnostics& diagnostics);

}  // namespace cardlathe::simulator
