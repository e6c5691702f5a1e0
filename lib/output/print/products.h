// The picture sizes that print shops ask for. Metric products follow no formula, so each is listed.
#pragma once

#include "base/geometry.h"
#include "base/result.h"
#include "base/words.h"
#include "drawing/scene/cut.h"

namespace cardlathe::print {

enum class Shop { tgc, mpc, drivethru };
constexpr auto words_of(Shop) { return words("tgc", "mpc", "drivethru"); }

// The whole picture, bleed and all, in millimetres, for a card that is `trim` in either orientation.
Result<Size> product_size(Shop shop, Size trim);
// Whether the shop's template for that product lies on its side.
bool is_landscape_product(Shop shop, Size trim);
// Whether the shop makes a piece of this size in this shape. A path is taken to follow the shop's own die.
Status check_product(Shop shop, const scene::Cut& cut);

}  // namespace cardlathe::print
