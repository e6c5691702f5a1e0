// The tree of a script. It always exists, with error nodes where the text is broken, so that an editor can
// work on half-typed code. Its views point into the script's text.
#pragma once

#include <algorithm>
#include <memory>
#include <optional>

#include "base/color.h"
#include "frontend/goblin/syntax/lexer.h"

namespace cardlathe::goblin {

// The text is empty where a name is missing.
struct Name {
  std::string_view text;
  Site site;
};

struct Expr {
  enum class Kind {
    error,
    long_chain,  // More operators in a row than the nesting limit.
    number,
    length,  // `number` is in millimetres, and `name` is the unit that was written.
    color,
    text,           // A string with no interpolation.
    interpolation,  // Its operands are `text`, `ref` and whatever `[= ...]` holds.
    ref,            // In `[row.column]`, the column is its operand, a word.
    word,
    qualified,  // Its operands are two words.
    call,
    unary,
    binary,
    conditional
  };

  Kind kind = Kind::error;
  Site site;
  std::string_view name;  // Of a ref, word, function or operator.
  std::string text;
  double number = 0;
  Color color;
  int padding = 0;  // Of what a string inserts.
  int depth = 0;
  std::vector<Expr> operands;

  bool is_word(std::string_view word) const { return kind == Kind::word && name == word; }
};

struct TypeName {
  Name name;
  std::optional<Name> element;  // Of `Set<...>` or `List<...>`.
};

// A line, with the lines indented beneath it.
struct Node {
  enum class Kind {
    error,
    import,
    enumeration,
    enum_case,
    sheet,
    column,
    virtual_column,
    font,
    icons,
    style,
    let,
    param,
    drawing,  // A Template.
    card,
    face,      // `name` is `Front` or `Back`, and `variables` holds the Template's name.
    property,  // Or an argument.
    element,   // A shape, a container or a Template call: only the checker can tell.
    repeat,
    for_each,
    branch,    // `If`.
    otherwise  // `Else`, which follows its `If` as a sibling.
  };

  Kind kind = Kind::error;
  Site header;  // The first line.
  Span extent;  // Every line.
  Name name;
  std::optional<std::string> label;  // Of a shape or a column.
  std::optional<TypeName> type;
  std::optional<Expr> value;
  std::vector<Name> variables;  // After `as`.
  std::vector<Node> children;
};

// The entry of an Import that says whether that file's Cards are made too.
constexpr std::string_view kCardsWord = "cards";

inline bool makes_cards(const Node& import) {
  return std::ranges::none_of(import.children, [](const Node& line) {
    return line.name.text == kCardsWord && line.value && line.value->is_word("false");
  });
}

struct Syntax {
  std::unique_ptr<const Script> script;
  Tokens tokens;
  std::vector<Node> declarations;
};

}  // namespace cardlathe::goblin
