#include "output/row_filter.h"

#include <cstring>

#include "assets/pixels.h"

namespace cardlathe::output {
namespace {

constexpr std::uint8_t kUp = 2;
constexpr std::uint8_t kPaeth = 4;

using In = const std::uint8_t* __restrict;
using Out = std::uint8_t* __restrict;
using Block [[gnu::vector_size(16)]] = std::uint8_t;

// Four pixels at a time. Compilers make slow work of the plain loop.
CARDLATHE_PIXEL_LOOP void pack_rgb(const std::uint32_t* pixels, int width, Out row) {
  for (int x = 0; x < width; x += 4) {
    Block block;
    std::memcpy(&block, pixels + x, sizeof block);
    block = __builtin_shufflevector(block, block, 2, 1, 0, 6, 5, 4, 10, 9, 8, 14, 13, 12, 0, 0, 0, 0);
    std::memcpy(row + 3 * x, &block, sizeof block);
  }
}

CARDLATHE_PIXEL_LOOP void pack_rgba(const std::uint32_t* pixels, int width, Out row) {
  for (int x = 0; x < width; ++x) {
    const std::uint32_t swapped =
        (pixels[x] & 0xFF00FF00) | (pixels[x] >> 16 & 255) | (pixels[x] & 255) << 16;
    std::memcpy(row + 4 * x, &swapped, sizeof swapped);
  }
}

// Returns how many bytes are not 0.
CARDLATHE_PIXEL_LOOP int filter_up(In row, In above, int size, Out filtered) {
  constexpr int kStretch = 224;  // Short enough to count in a byte.
  int changed = 0;
  for (int start = 0; start < size; start += kStretch) {
    std::uint8_t count = 0;
    for (int i = start; i < std::min(start + kStretch, size); ++i) {
      filtered[i] = row[i] - above[i];
      count += filtered[i] != 0 ? 1 : 0;
    }
    changed += count;
  }
  return changed;
}

// The predictor is rearranged so that all of it fits in bytes.
CARDLATHE_PIXEL_LOOP void filter_paeth(In row, In above, int size, int channels, Out filtered) {
  const auto distance = [](std::uint8_t x, std::uint8_t y) -> std::uint8_t {
    return std::max(x, y) - std::min(x, y);
  };
  for (int i = 0; i < size; ++i) {
    const std::uint8_t left = row[i - channels];
    const std::uint8_t up = above[i];
    const std::uint8_t corner = above[i - channels];
    const std::uint8_t from_left = distance(up, corner);
    const std::uint8_t from_up = distance(left, corner);
    const std::uint8_t from_corner = (up < corner) == (left < corner) ? 255 : distance(from_left, from_up);
    const std::uint8_t nearer = from_left <= from_up ? left : up;
    filtered[i] = row[i] - (std::min(from_left, from_up) <= from_corner ? nearer : corner);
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
  // Where little changes from row to row, Up leaves the longest runs; Paeth suits photographs and gradients.
  const bool busy = filter_up(row, above, size, filtered + 1) > size / 2;
  filtered[0] = busy ? kPaeth : kUp;
  if (busy) filter_paeth(row, above, size, channels, filtered + 1);
}

void filter_repeated_row(int size, std::uint8_t* filtered) {
  filtered[0] = kUp;
  std::memset(filtered + 1, 0, size);
}

}  // namespace cardlathe::output
