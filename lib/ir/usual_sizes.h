// The two sizes that most cards have, in millimetres.
#pragma once

#include "base/geometry.h"
#include "ir/card_sizes.h"

namespace cardlathe::ir {

static_assert(kCardSizes[0].name == "poker");
constexpr Size kPokerSize{kCardSizes[0].width_mm, kCardSizes[0].height_mm};
// Of trading cards. Goblin has no name for it.
constexpr Size kStandardSize{63, 88};

}  // namespace cardlathe::ir
