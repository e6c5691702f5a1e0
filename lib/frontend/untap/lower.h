// A checked tree without errors to a program.
#pragma once

#include "frontend/untap/program.h"

namespace cardlathe::untap {

Program lower(const Syntax& syntax, const Bindings& bindings, const Source& source, ScriptKind kind);
Condition lower_expression(const Syntax& syntax, const Bindings& bindings, const Source& source);

}  // namespace cardlathe::untap
