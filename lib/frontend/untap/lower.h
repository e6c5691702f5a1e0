// Turns a checked syntax tree that has no errors into a program for the stack machine.
#pragma once

#include "frontend/untap/program.h"

namespace cardlathe::untap {

Program lower(const Syntax& syntax, const Bindings& bindings, const Source& source, ScriptKind kind);
Condition lower_expression(const Syntax& syntax, const Bindings& bindings, const Source& source);

}  // namespace cardlathe::untap
