#include "base/hash.h"

#include <fmt/format.h>
#include <nettle/sha2.h>
#include <nettle/version.h>
#include <xxhash.h>
#ifdef CARDLATHE_XXHASH_DISPATCH
#define XXH_DISPATCH_DISABLE_REPLACE
#include <xxh_x86dispatch.h>
#endif

#include <array>
#include <charconv>

namespace cardlathe::inline base {
namespace {

XXH128_hash_t xxh3(std::string_view bytes) {
#ifdef CARDLATHE_XXHASH_DISPATCH
  // The same hash, by the processor's widest vectors. Short input measured no faster with them.
  constexpr std::size_t kLongBytes = 64 << 10;
  if (bytes.size() >= kLongBytes) return XXH3_128bits_dispatch(bytes.data(), bytes.size());
#endif
  return XXH3_128bits(bytes.data(), bytes.size());
}

}  // namespace

std::string Hash::hex() const { return fmt::format("{:016x}{:016x}", high, low); }

Hash hash_bytes(std::string_view bytes) {
  const XXH128_hash_t hash = xxh3(bytes);
  return {hash.high64, hash.low64};
}

std::string sha256_hex(std::string_view bytes) {
  sha256_ctx context;
  sha256_init(&context);
  sha256_update(&context, bytes.size(), reinterpret_cast<const uint8_t*>(bytes.data()));
  std::array<uint8_t, SHA256_DIGEST_SIZE> digest{};
#if NETTLE_VERSION_MAJOR >= 4
  sha256_digest(&context, digest.data());
#else
  sha256_digest(&context, digest.size(), digest.data());
#endif
  std::string text;
  for (const uint8_t byte : digest) text += {"0123456789abcdef"[byte >> 4], "0123456789abcdef"[byte & 15]};
  return text;
}

Hash Hash::from_hex(std::string_view hex) {
  if (hex.size() != 32) return {};
  const auto half = [](const char* digits, std::uint64_t& into) {
    return std::from_chars(digits, digits + 16, into, 16).ptr == digits + 16;
  };
  Hash hash;
  return half(hex.data(), hash.high) && half(hex.data() + 16, hash.low) ? hash : Hash();
}

}  // namespace cardlathe::inline base
