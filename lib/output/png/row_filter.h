// PNG's row filters, which PDF shares. They turn pixels into differences, which compress better.
#pragma once

#include <cstddef>
#include <cstdint>

namespace cardlathe::png {

// The samples that a row of pixels is stored as. Colours are not premultiplied.
enum class Samples { rgb, rgba, alpha };

constexpr int channels_of(Samples samples) {
  return samples == Samples::rgb ? 3 : samples == Samples::rgba ? 4 : 1;
}

// The filter that a row gets when it is busy both across and down, as in a photograph.
constexpr std::uint8_t kPaeth = 4;

// It may read and write this many bytes before and after a row. Those before must be 0.
constexpr std::size_t kRowPadding = 32;

void pack_row(const std::uint32_t* pixels, int width, Samples samples, bool opaque, std::uint8_t* row);
// Writes the filter's type, then `size` bytes. Without `above`, it refers to no other row.
void filter_row(const std::uint8_t* row, const std::uint8_t* above, int size, int channels,
                std::uint8_t* filtered);
// Writes the filtered form of a row that equals the one above.
void filter_repeated_row(int size, std::uint8_t* filtered);

}  // namespace cardlathe::png
