// Undoes PNG's row filters.
#pragma once

#include "drawing/assets/pixels.h"

namespace cardlathe::assets {

constexpr int kLastFilter = 4;
constexpr int kRowsUnfiltered = 8;

class Unfilter {
 public:
  // A channel is a byte, and there are three or four.
  Unfilter(int width, int channels);

  // The next rows as the file has them, each after the number of its filter. Only the picture's last rows may
  // be fewer than kRowsUnfiltered.
  void undo(const std::uint8_t* rows, int count);
  // Of those last undone.
  const std::uint8_t* row(int index) const;

 private:
  int channels_;
  int row_bytes_;
  Rows filtered_;
  Rows pixels_;  // The row above, then those undone.
};

}  // namespace cardlathe::assets
