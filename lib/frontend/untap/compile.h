// Compiles Untap Script: parses it, checks it against a game, and lowers it to a program.
#pragma once

#include "base/diagnostic.h"
#include "frontend/untap/program.h"

namespace cardlathe::untap {

// Diagnostics only, for a script seen alone. A script with a syntax error is not checked further.
void check_script(const Source& source, const Game& game, ScriptKind kind, Diagnostics& diagnostics);
// Null if there are errors.
ProgramRef compile(const Source& source, const Game& game, ScriptKind kind, Diagnostics& diagnostics);
// The program's states are those of `extra_names`, for the caller to fill by name.
std::optional<Condition> compile_condition(const Source& source, const Game& game, ScriptKind kind,
                                           const ExtraNames& extra_names, Diagnostics& diagnostics);

}  // namespace cardlathe::untap
