#pragma once

#include "ir/node.h"

namespace cardlathe::ir {

// Nothing, or one white rectangle: the back of a card for which nobody drew one.
inline bool is_blank(const Nodes& face) {
  const Rect* rect = face.size() == 1 ? std::get_if<Rect>(&face.front().shape) : nullptr;
  return face.empty() || (rect != nullptr && rect->color == Paint(kWhite));
}

}  // namespace cardlathe::ir
