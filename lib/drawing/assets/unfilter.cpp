#include "drawing/assets/unfilter.h"

#include <array>

#include "drawing/assets/paeth.h"

namespace cardlathe::assets {
namespace {

// At each end of a row, for the rows that have not begun or are done. The left one stays 0.
constexpr int kMargin = 4 * kRowsUnfiltered;

enum Filter : std::uint8_t { kSub = 1, kUp, kAverage, kPaeth };
using Words [[gnu::vector_size(kVectorBytes)]] = std::uint32_t;

std::uint32_t load_word(const std::uint8_t* from) {
  std::uint32_t word = 0;
  std::memcpy(&word, from, sizeof word);
  return word;
}

// A pixel depends on the one before it and those above. So a vector holds one pixel from each of four rows,
// and each row runs a pixel behind the one above it.
// It has no constructor, since clang 19 leaves out one that only a CARDLATHE_PIXEL_LOOP calls.
struct FourRows {
  Words filters;
  // Paeth's predictor gives those of None, Sub and Up when the neighbours that they ignore are 0.
  ByteVector uses_corner = reinterpret_cast<ByteVector>(filters == +kPaeth);
  ByteVector uses_left = reinterpret_cast<ByteVector>(filters == +kSub) | uses_corner;
  ByteVector uses_up = reinterpret_cast<ByteVector>(filters == +kUp) | uses_corner;
  ByteVector averages = reinterpret_cast<ByteVector>(filters == +kAverage);
  ByteVector left{};
  ByteVector corner{};

  Words last_pixels() const { return reinterpret_cast<Words>(left); }

  // The last word of `above` lies over the first row's pixel. Each other row's pixel is `next` bytes on.
  [[gnu::always_inline]] void step(Words above, const std::uint8_t* from, std::uint8_t* to,
                                   std::size_t next) {
    const Words given = {load_word(from), load_word(from + next), load_word(from + 2 * next),
                         load_word(from + 3 * next)};
    const auto up = reinterpret_cast<ByteVector>(__builtin_shufflevector(above, last_pixels(), 3, 4, 5, 6));
    const ByteVector mean = (left & up) + ((left ^ up) >> 1);
    left = reinterpret_cast<ByteVector>(given) + (mean & averages) +
           paeth(left & uses_left, up & uses_up, corner & uses_corner);
    corner = up;
    for (int row = 0; row < 4; ++row) {
      // Of three channels, the next pixel overwrites the fourth byte.
      const std::uint32_t pixel = last_pixels()[row];
      std::memcpy(to + row * next, &pixel, sizeof pixel);
    }
  }
};

// Each step waits for the last, so the processor has time for a second vector.
CARDLATHE_PIXEL_LOOP void undo_eight(const Rows& filtered, const std::array<Words, 2>& filters, int channels,
                                     int row_bytes, Rows& pixels) {
  FourRows upper{filters[0]};
  FourRows lower{filters[1]};
  const std::uint8_t* above = pixels[0] + kMargin;
  const std::uint8_t* from = filtered[0] + kMargin;
  std::uint8_t* to = pixels[1] + kMargin;
  const std::size_t next = pixels.stride() - channels;
  for (int i = 0; i < row_bytes + (kRowsUnfiltered - 1) * channels; i += channels) {
    // The lower rows go first, while the upper still hold the pixel above theirs.
    lower.step(upper.last_pixels(), from + i + 4 * next, to + i + 4 * next, next);
    upper.step(Words{} + load_word(above + i), from + i, to + i, next);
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
  std::array<Words, 2> filters{};
  for (int i = 0; i < count; ++i, rows += row_bytes_ + 1) {
    filters[i / 4][i % 4] = rows[0];
    std::memcpy(filtered_[i] + kMargin, rows + 1, row_bytes_);
  }
  undo_eight(filtered_, filters, channels_, row_bytes_, pixels_);
}

const std::uint8_t* Unfilter::row(int index) const { return pixels_[index + 1] + kMargin; }

}  // namespace cardlathe::assets
