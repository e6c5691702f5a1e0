// What only shows once calls are followed: cycles, the size of a face, and what a container asks of its
// items.
#pragma once

#include "frontend/goblin/check/code_report.h"
#include "frontend/goblin/program.h"

namespace cardlathe::goblin {

// Both branches count, and each loop body once.
void check_face(const Routine& face, CodeReport& report);
// For a Template that no Card reaches: only cycles.
void check_for_cycles(const Routine& routine, CodeReport& report);

}  // namespace cardlathe::goblin
