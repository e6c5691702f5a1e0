// A deflate block for bytes that do not repeat, such as a photograph's. Looking for matches in them takes
// most of a compressor's time, and gains nothing.
#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace cardlathe::png {

// Adds a block that is not the last, refers to nothing before it, and ends on a whole byte.
void append_noise_block(std::span<const std::uint8_t> bytes, std::string& blocks);

}  // namespace cardlathe::png
