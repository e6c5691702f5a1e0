// The lines of a decklist as deck builders and players write them, before any name is looked up.
#pragma once

#include "frontend/designer/input/card_index.h"

namespace cardlathe::designer {

// The part of a list that a header or a category names.
enum class Board { deck, tokens, sideboard, maybeboard, about };

struct ListLine {
  enum class Kind {
    card,
    header,
    word,  // A bare name, which only the card file can tell from a header.
  };

  Kind kind = Kind::card;
  Span span;
  bool opens_block = false;    // It follows a blank line, or nothing.
  std::optional<Board> board;  // That a header opens, or that a card is marked with.
  int count = 1;
  CardQuery query;
  std::string whole_name;  // With what looks like a set, since a few names end in a word in brackets.
  std::string problem;
};

// Without blank lines and comments.
std::vector<ListLine> read_list_lines(const Source& source);
// For the headers that many programs write, such as `Sideboard`.
std::optional<Board> board_named(std::string_view name);
// Sets the line's count, or its problem.
void set_count(ListLine& line, std::string_view written);

// Looks the cards up. Null once it has reported an error.
std::unique_ptr<Input> open_list(const InputOptions& options, Source source, std::vector<ListLine> lines,
                                 Diagnostics& diagnostics);

}  // namespace cardlathe::designer
