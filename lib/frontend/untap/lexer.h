// Cuts Untap Script into tokens. A mistake becomes a token too, so the parser reports all in source order.
#pragma once

#include <string>
#include <vector>

#include "base/source.h"

namespace cardlathe::untap {

enum class TokenKind : std::uint8_t {
  word,
  number,
  text,
  stamp,   // `#` and the word after it.
  symbol,  // An operator or a bracket, of this language or of JavaScript.
  unclosed,
  stray,
  end,
};

struct Token {
  TokenKind kind = TokenKind::end;
  bool starts_line = false;
  Span span;
};

struct Tokens {
  std::vector<Token> tokens;  // The last is `end`.
  std::vector<Span> comments;
};

Tokens lex(std::string_view text);

// The value of a text token.
std::string unquote(std::string_view token);
// The reverse.
std::string quote(std::string_view text);
bool is_word(std::string_view text);

}  // namespace cardlathe::untap
