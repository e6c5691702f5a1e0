// What a part that is added to a project must know of the project's deck.
#pragma once

#include <optional>

#include "base/diagnostic.h"
#include "base/files.h"
#include "base/geometry.h"

namespace cardlathe::scaffold {

struct DeckFacts {
  std::string deck;
  std::string sheet;
  Size card;  // In millimetres.
  std::size_t count = 0;
  std::vector<int> different_cards;  // By number, without copies and cards that have errors.
  std::vector<std::string> other_decks;
  std::string name_column;    // Empty if the sheet has no text.
  std::string font;           // That of the cards' names, as a source writes it.
  std::string copies_column;  // Empty unless the deck's `count` is just that.
  std::string condition;      // What a row must meet to make a card, as far as its cells tell. May be empty.
  std::vector<std::string> declared;  // Every word of the source and its imports.
};

// Of the deck of that name, or the first. Nothing once it has reported an error.
std::optional<DeckFacts> read_deck_facts(const Path& source, const std::string& deck, Files& files,
                                         Diagnostics& diagnostics);

// The words of a text, in order. They point into it.
std::vector<std::string_view> words_in(std::string_view text);

}  // namespace cardlathe::scaffold
