// Cuts a script into lines of tokens. It reads past every mistake.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "base/strings.h"
#include "base/suggest.h"
#include "frontend/goblin/codes.h"
#include "frontend/goblin/script.h"

namespace cardlathe::goblin {

struct Token {
  // A `symbol` is an operator or punctuation. An `error` has been reported.
  enum class Kind { end, error, name, keyword, number, color, string, ref, symbol };

  Kind kind = Kind::end;
  Span span;
  std::string_view text;  // As written.

  bool is(std::string_view spelled) const { return text == spelled; }
};

// A line that holds more than white space and a comment.
struct Line {
  int indent = 0;
  std::size_t first = 0;  // Its tokens.
  std::size_t last = 0;   // Exclusive.
};

struct Tokens {
  std::vector<Token> tokens;
  std::vector<Line> lines;
  std::vector<Span> comments;
};

// Keeps the first syntax error of each line: the others are its echoes.
class SyntaxErrors {
 public:
  explicit SyntaxErrors(const Script& script) : script_(script) {}

  void report(Span span, std::string message, std::string hint = {});
  void move_to(Diagnostics& diagnostics);

 private:
  const Script& script_;
  std::map<int, Diagnostic> by_line_;
};

Tokens lex(const Script& script, SyntaxErrors& errors);

// The tokens of a piece's `code`.
std::vector<Token> lex_code(const Script& script, Span code, SyntaxErrors& errors);

// A run of a string's text with its escapes decoded, or one `[name]`, `[name:0N]` or `[= code]`.
struct StringPiece {
  Span span;
  std::string text;
  std::string_view ref;
  int padding = 0;
  std::optional<Span> code;

  bool is_text() const { return ref.empty() && !code; }
};
std::vector<StringPiece> split_string(const Token& string, SyntaxErrors& errors);

// The length of the NAME that `text` starts with, or 0.
std::size_t name_length(std::string_view text);
inline bool is_name(std::string_view text) { return !text.empty() && name_length(text) == text.size(); }

constexpr std::string_view kKeywords[] = {"case", "column", "if", "then", "else", "and", "or", "not", "as"};
// These head a block, and cannot be declared.
constexpr std::string_view kBlockWords[] = {"Enum",   "Sheet",   "Template", "Card",  "Rectangle",
                                            "Text",   "TextBox", "Icon",     "Image", "Qr",
                                            "Repeat", "Front",   "Back"};

template <class Words>
bool is_one_of(std::string_view word, const Words& words) {
  return std::ranges::find(words, word) != std::ranges::end(words);
}

}  // namespace cardlathe::goblin
