// Hashes scene items, so that pixels which were painted once can be used again.
#pragma once

#include "base/hash.h"
#include "drawing/scene/scene.h"

namespace cardlathe::paint {

// Covers all that bears on the item's pixels.
Hash hash_item(const scene::Item& item);

}  // namespace cardlathe::paint
