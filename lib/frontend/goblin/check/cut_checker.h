// The entries of a Card that say how its pieces are cut: `shape`, `folds`, `ground` and `piece`.
#pragma once

#include "frontend/goblin/check/symbols.h"

namespace cardlathe::goblin {

// The stock's size and units must have been read.
void read_cut(const Entries& written, CodeReport& report, ir::Stock& stock);

}  // namespace cardlathe::goblin
