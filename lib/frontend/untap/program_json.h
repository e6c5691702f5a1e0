// A program as JSON. The reader verifies all that the interpreter relies on, since anybody can edit the file.
#pragma once

#include "base/json_reader.h"
#include "frontend/untap/program.h"

namespace cardlathe::untap {

std::string write_program(const Program& program);
// No script starts with `{`.
bool is_built_program(std::string_view text);
// Null if `file` has failed.
ProgramRef read_program(JsonFile& file, const Game& game, ScriptKind kind);

}  // namespace cardlathe::untap
