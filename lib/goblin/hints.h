// A "did you mean" costs a pass over all names, so a file with thousands of mistakes gets them only for the
// first.
#pragma once

#include "goblin/findings.h"

namespace cardlathe::goblin {

inline bool is_worth_a_hint(const Findings& findings) {
  constexpr std::size_t kErrorsWithHints = 500;
  return !findings.muted() && findings.errors() <= kErrorsWithHints;
}

}  // namespace cardlathe::goblin
