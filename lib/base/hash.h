// Content hashes: a fast one for keys and caches, and SHA-256 where a stranger must not make two collide.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>

namespace cardlathe::inline base {

struct Hash {
  std::uint64_t high = 0;
  std::uint64_t low = 0;

  bool operator==(const Hash&) const = default;
  std::string hex() const;
  // Zero for anything but 32 hex digits.
  static Hash from_hex(std::string_view hex);
};

// XXH3, 128 bits.
Hash hash_bytes(std::string_view bytes);
std::string sha256_hex(std::string_view bytes);

// Hashes a sequence of values, for a cache key.
class Hasher {
 public:
  template <class... Values>
  Hasher& add(const Values&... values) {
    (add_one(values), ...);
    return *this;
  }
  Hash finish() const { return hash_bytes(bytes_); }

 private:
  template <class T>
  void add_one(const T& value) {
    if constexpr (std::is_convertible_v<T, std::string_view>) {
      const std::string_view text = value;
      add_one(text.size());
      bytes_ += text;
    } else {
      // A struct must have no padding: its bytes are hashed as they lie.
      static_assert(std::is_trivially_copyable_v<T> && !std::is_pointer_v<T>);
      bytes_.append(reinterpret_cast<const char*>(&value), sizeof value);
    }
  }

  std::string bytes_;
};

template <class... Values>
Hash hash_of(const Values&... values) {
  return Hasher().add(values...).finish();
}

}  // namespace cardlathe::inline base

template <>
struct std::hash<cardlathe::Hash> {
  std::size_t operator()(const cardlathe::Hash& value) const noexcept { return value.low; }
};
