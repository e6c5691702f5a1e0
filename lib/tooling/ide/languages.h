// Goblin and Untap Script for the language server, with what the command line says about their projects.
#pragma once

#include "tooling/ide/language.h"

namespace cardlathe::ide {

// Every cell is checked, but only so many cards are worked out after each edit.
constexpr std::size_t kMaxCheckedCards = 2000;

struct Settings {
  std::string root;
  std::string encoding;
  std::string assets;  // Goblin.
  std::string game;    // Untap. Empty: the nearest game.json.
  bool card = false;   // Untap. Else a script is a card's if the game says so.
};

std::unique_ptr<Language> goblin_language(Settings settings = {});
std::unique_ptr<Language> untap_language(Settings settings = {});

}  // namespace cardlathe::ide
