// PNG's Paeth predictor, for writing and for reading.
#pragma once

#include "drawing/assets/byte_vector.h"

namespace cardlathe::assets {

// It is rearranged so that all of it fits in bytes.
inline ByteVector paeth(ByteVector left, ByteVector up, ByteVector corner) {
  const ByteVector from_left = distance(up, corner);
  const ByteVector from_up = distance(left, corner);
  const ByteVector from_corner =
      (up < corner) == (left < corner) ? ~ByteVector{} : distance(from_left, from_up);
  const ByteVector nearer = from_left <= from_up ? left : up;
  return least(from_left, from_up) <= from_corner ? nearer : corner;
}

}  // namespace cardlathe::assets
