#pragma once

#include "base/hash.h"
#include "drawing/scene/scene.h"

namespace cardlathe::paint {

// Of all that bears on the item's pixels.
Hash hash_item(const scene::Item& item);

}  // namespace cardlathe::paint
