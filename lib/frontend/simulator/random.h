// SplitMix64: the same numbers from a seed on every machine.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace cardlathe::simulator {

class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  bool operator==(const Random&) const = default;

  // From 0 to `count` - 1.
  std::size_t pick(std::size_t count) {
    std::uint64_t z = state_ += 0x9E3779B97F4A7C15;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9;
    z = (z ^ z >> 27) * 0x94D049BB133111EB;
    return (z ^ z >> 31) % count;
  }

  template <class T>
  void shuffle(std::vector<T>& items) {
    for (std::size_t count = items.size(); count > 1; --count)
      std::swap(items[count - 1], items[pick(count)]);
  }

 private:
  std::uint64_t state_;
};

}  // namespace cardlathe::simulator
