#include "output/png/row_filter.h"

#include <cstring>

#include "drawing/assets/paeth.h"
#include "drawing/assets/pixels.h"

namespace cardlathe::png {
namespace {

constexpr std::uint8_t kNone = 0;
constexpr std::uint8_t kUp = 2;

using In = const std::uint8_t* __restrict;
using Out = std::uint8_t* __restrict;
using assets::ByteVector;
using assets::load_vector;

CARDLATHE_PIXEL_LOOP void pack_rgb(const std::uint32_t* pixels, int width, Out row) {
  for (int x = 0; x < width; x += 4) {
    const ByteVector four = load_vector(pixels + x);
    assets::store_vector(
        row + 3 * x, __builtin_shufflevector(four, four, 2, 1, 0, 6, 5, 4, 10, 9, 8, 14, 13, 12, 0, 0, 0, 0));
  }
}

CARDLATHE_PIXEL_LOOP void pack_rgba(const std::uint32_t* pixels, int width, Out row) {
  for (int x = 0; x < width; ++x) {
    const std::uint32_t swapped =
        (pixels[x] & 0xFF00FF00) | (pixels[x] >> 16 & 255) | (pixels[x] & 255) << 16;
    std::memcpy(row + 4 * x, &swapped, sizeof swapped);
  }
}

CARDLATHE_PIXEL_LOOP int count_differences(In a, In b, int size) {
  constexpr int kStretch = 224;  // Short enough to count in a byte.
  int total = 0;
  for (int start = 0; start < size; start += kStretch) {
    std::uint8_t count = 0;
    for (int i = start; i < std::min(start + kStretch, size); ++i) count += a[i] != b[i] ? 1 : 0;
    total += count;
  }
  return total;
}

CARDLATHE_PIXEL_LOOP void filter_up(In row, In above, int size, Out filtered) {
  for (int i = 0; i < size; ++i) filtered[i] = row[i] - above[i];
}

CARDLATHE_PIXEL_LOOP void filter_paeth(In row, In above, int size, int channels, Out filtered) {
  for (int i = 0; i < size; i += assets::kVectorBytes) {
    const ByteVector predicted = assets::paeth(load_vector(row + i - channels), load_vector(above + i),
                                               load_vector(above + i - channels));
    assets::store_vector(filtered + i, load_vector(row + i) - predicted);
  }
}

}  // namespace

void pack_row(const std::uint32_t* pixels, int width, Samples samples, bool opaque, std::uint8_t* row) {
  if (samples == Samples::alpha) {
    std::transform(pixels, pixels + width, row, [](std::uint32_t pixel) { return pixel >> 24; });
    return;
  }
  samples == Samples::rgb ? pack_rgb(pixels, width, row) : pack_rgba(pixels, width, row);
  if (opaque) return;
  const int channels = channels_of(samples);
  for (int x = 0; x < width; ++x) {
    if (static_cast<std::uint8_t>((pixels[x] >> 24) + 1) <= 1) continue;  // Clear or opaque.
    const std::uint32_t straight = assets::unpremultiply(pixels[x]);
    for (int channel = 0; channel < 3; ++channel)
      row[channels * x + channel] = straight >> (16 - 8 * channel);
  }
}

void filter_row(const std::uint8_t* row, const std::uint8_t* above, int size, int channels,
                std::uint8_t* filtered) {
  const int from_above = above != nullptr ? count_differences(row, above, size) : 0;
  const int from_left = count_differences(row, row - channels, size);
  // Text on flat colour repeats itself best unfiltered. Paeth suits photographs, and Up whatever hardly
  // changes from row to row.
  if (above == nullptr || (from_left < size / 2 && 3 * from_above > from_left)) {
    filtered[0] = kNone;
    std::memcpy(filtered + 1, row, size);
  } else if (from_above > size / 2) {
    filtered[0] = kPaeth;
    filter_paeth(row, above, size, channels, filtered + 1);
  } else {
    filtered[0] = kUp;
    filter_up(row, above, size, filtered + 1);
  }
}

void filter_repeated_row(int size, std::uint8_t* filtered) {
  filtered[0] = kUp;
  std::memset(filtered + 1, 0, size);
}

}  // namespace cardlathe::png
