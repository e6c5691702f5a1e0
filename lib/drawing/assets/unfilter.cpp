#include "drawing/assets/unfilter.h"

#include "drawing/assets/paeth.h"

namespace cardlathe::assets {
namespace {

// At each end of a row, for the rows that have not begun or are done. The left one stays 0.
constexpr int kMargin = 32;

enum Filter : std::uint8_t { kSub = 1, kUp, kAverage, kPaeth };
using Words [[gnu::vector_size(kVectorBytes)]] = std::uint32_t;

std::uint32_t load_word(const std::uint8_t* from) {
  std::uint32_t word = 0;
  std::memcpy(&word, from, sizeof word);
  return word;
}

// A pixel depends on the one before it and those above. So a vector holds one pixel from each of four rows,
// and each row runs a pixel behind the one above it.
CARDLATHE_PIXEL_LOOP void undo_four(const Rows& filtered, Words filters, int channels, int row_bytes,
                                    Rows& pixels) {
  // Paeth's predictor gives those of None, Sub and Up when the neighbours that they ignore are 0.
  const auto uses_corner = reinterpret_cast<ByteVector>(filters == +kPaeth);
  const auto uses_left = reinterpret_cast<ByteVector>(filters == +kSub) | uses_corner;
  const auto uses_up = reinterpret_cast<ByteVector>(filters == +kUp) | uses_corner;
  const auto averages = reinterpret_cast<ByteVector>(filters == +kAverage);
  const std::uint8_t* above = pixels[0] + kMargin;
  const std::uint8_t* from = filtered[0] + kMargin;
  std::uint8_t* to = pixels[1] + kMargin;
  const std::size_t next = pixels.stride() - channels;
  ByteVector left{};
  ByteVector corner{};
  for (int i = 0; i < row_bytes + 3 * channels; i += channels) {
    const Words given = {load_word(from + i), load_word(from + i + next), load_word(from + i + 2 * next),
                         load_word(from + i + 3 * next)};
    const auto up = reinterpret_cast<ByteVector>(
        __builtin_shufflevector(Words{load_word(above + i)}, reinterpret_cast<Words>(left), 0, 4, 5, 6));
    const ByteVector mean = (left & up) + ((left ^ up) >> 1);
    left = reinterpret_cast<ByteVector>(given) + (mean & averages) +
           paeth(left & uses_left, up & uses_up, corner & uses_corner);
    corner = up;
    for (int row = 0; row < kRowsUnfiltered; ++row) {
      // Of three channels, the next pixel overwrites the fourth byte.
      const std::uint32_t pixel = reinterpret_cast<Words>(left)[row];
      std::memcpy(to + i + row * next, &pixel, sizeof pixel);
    }
  }
}

}  // namespace

Unfilter::Unfilter(int width, int channels)
    : channels_(channels),
      row_bytes_(width * channels),
      filtered_(row_bytes_ + 2 * kMargin, kRowsUnfiltered),
      pixels_(row_bytes_ + 2 * kMargin, kRowsUnfiltered + 1) {
  filtered_.clear();
  pixels_.clear();
}

void Unfilter::undo(const std::uint8_t* rows, int count) {
  std::memcpy(pixels_[0], pixels_[kRowsUnfiltered], pixels_.stride());
  Words filters{};
  for (int i = 0; i < count; ++i, rows += row_bytes_ + 1) {
    filters[i] = rows[0];
    std::memcpy(filtered_[i] + kMargin, rows + 1, row_bytes_);
  }
  undo_four(filtered_, filters, channels_, row_bytes_, pixels_);
}

const std::uint8_t* Unfilter::row(int index) const { return pixels_[index + 1] + kMargin; }

}  // namespace cardlathe::assets
