// Reads numbers as PNG and font files store them, with the highest byte first.
#pragma once

#include <cstdint>
#include <string_view>

namespace cardlathe::assets {

// Of the first four bytes, or as many as there are.
inline std::uint32_t big_endian(std::string_view bytes) {
  std::uint32_t value = 0;
  for (const char byte : bytes.substr(0, 4)) value = value << 8 | static_cast<std::uint8_t>(byte);
  return value;
}

}  // namespace cardlathe::assets
