// Sixteen bytes at a time, for the few loops that compilers do not vectorise by themselves.
#pragma once

#include <cstdint>
#include <cstring>

namespace cardlathe::assets {

constexpr int kVectorBytes = 16;
using ByteVector [[gnu::vector_size(kVectorBytes)]] = std::uint8_t;

inline ByteVector load_vector(const void* from) {
  ByteVector bytes;
  std::memcpy(&bytes, from, sizeof bytes);
  return bytes;
}

inline void store_vector(void* to, ByteVector bytes) { std::memcpy(to, &bytes, sizeof bytes); }
inline ByteVector least(ByteVector a, ByteVector b) { return a < b ? a : b; }
inline ByteVector distance(ByteVector a, ByteVector b) { return (a > b ? a : b) - least(a, b); }

}  // namespace cardlathe::assets
