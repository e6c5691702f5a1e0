#pragma once

#include "drawing/qr/qr.h"

namespace cardlathe::qr {

// How hard a symbol is to read. It chooses the mask, so a change to it changes every user's codes.
int penalty(const Symbol& symbol);

}  // namespace cardlathe::qr
