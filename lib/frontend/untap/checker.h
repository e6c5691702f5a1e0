// Checks a tree against the language's tables and a game, and resolves its names.
#pragma once

#include <functional>

#include "frontend/untap/diagnose.h"
#include "frontend/untap/game.h"
#include "frontend/untap/syntax.h"

namespace cardlathe::untap {

enum class ScriptKind { board, card };
constexpr auto words_of(ScriptKind) { return words("board", "card"); }

struct Binding {
  enum class Kind { none, local, state, builtin, card };

  Kind kind = Kind::none;
  int index = 0;  // A slot of its routine, a place among the states, or a Builtin.
  Span declared;
};

// By Node::id, for each name, `let`, assignment, loop and `.where`.
using Bindings = std::vector<Binding>;

// What a scenario's expression may name besides what a `when:` can.
struct ExtraNames {
  std::vector<std::string> states;
  std::function<bool(std::string_view)> is_card_id;
};

// Both accept a tree with errors in it.
Bindings check(const Syntax& syntax, const Source& source, const Game& game, ScriptKind kind,
               Diagnostics& diagnostics);
Bindings check_expression(const Syntax& syntax, const Source& source, const Game& game, ScriptKind kind,
                          const ExtraNames& extra_names, Diagnostics& diagnostics);

}  // namespace cardlathe::untap
