#include "output/png/noise_block.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include "drawing/assets/pixels.h"

namespace cardlathe::png {
namespace {

// Bytes are taken in chunks. One that only goes on with a run of zeros, as in a flat border, is a match.
constexpr std::size_t kChunkBytes = 16;
constexpr int kEndSymbol = 256;
constexpr int kRunSymbol = 267;  // A length of 15, and an extra bit.
constexpr int kSymbols = kRunSymbol + 1;
// Four codes then fit in one write.
constexpr int kLongestCode = 14;
// Only every so many chunks are counted.
constexpr std::size_t kSampling = 7;

using Counts = std::array<std::uint32_t, kSymbols>;
using Lengths = std::array<std::uint8_t, kSymbols>;

class BitWriter {
 public:
  explicit BitWriter(std::uint8_t* out) : out_(out) {}

  // At most 56 bits. It writes 8 bytes, whatever their number.
  void put(std::uint64_t bits, unsigned count) {
    static_assert(std::endian::native == std::endian::little);
    held_ |= bits << count_;
    count_ += count;
    std::memcpy(out_, &held_, sizeof held_);
    out_ += count_ / 8;
    held_ >>= count_ & ~7U;
    count_ %= 8;
  }
  void pad_to_byte() { put(0, (8 - count_) % 8); }
  const std::uint8_t* end() const { return out_; }

 private:
  std::uint8_t* out_;
  std::uint64_t held_ = 0;
  unsigned count_ = 0;
};

bool continues_zeros(const std::uint8_t* bytes, std::size_t at) {
  std::array<std::uint64_t, 2> words;
  std::memcpy(words.data(), bytes + at, kChunkBytes);
  return (words[0] | words[1]) == 0 && at > 0 && bytes[at - 1] == 0;
}

Counts sample(std::span<const std::uint8_t> bytes) {
  Counts counts{};
  for (std::size_t at = 0; at + kChunkBytes <= bytes.size(); at += kSampling * kChunkBytes) {
    if (continues_zeros(bytes.data(), at)) {
      ++counts[kRunSymbol];
    } else {
      for (const std::uint8_t byte : bytes.subspan(at, kChunkBytes)) ++counts[byte];
    }
  }
  return counts;
}

// Huffman's, with every symbol counted at least `least` times, so that each has a code.
Lengths code_lengths(const Counts& counts, std::uint32_t least) {
  std::array<std::uint64_t, kSymbols> rarest_first;
  for (int i = 0; i < kSymbols; ++i) rarest_first[i] = std::uint64_t{std::max(counts[i], least)} << 16 | i;
  std::ranges::sort(rarest_first);
  // The leaves come first. Branches are made in order of weight too, so the lightest node heads one of the
  // two.
  std::array<std::uint64_t, 2 * kSymbols - 1> weights{};
  std::array<int, weights.size()> parents{};
  for (int i = 0; i < kSymbols; ++i) weights[i] = rarest_first[i] >> 16;
  for (int leaf = 0, branch = kSymbols, made = kSymbols; made < std::ssize(weights); ++made) {
    for (int side = 0; side < 2; ++side) {
      const bool takes_leaf = leaf < kSymbols && (branch == made || weights[leaf] <= weights[branch]);
      const int child = takes_leaf ? leaf++ : branch++;
      weights[made] += weights[child];
      parents[child] = made;
    }
  }
  std::array<std::uint8_t, weights.size()> depths{};
  for (std::size_t i = depths.size() - 1; i-- > 0;) depths[i] = depths[parents[i]] + 1;
  if (depths.front() > kLongestCode) return code_lengths(counts, 2 * least);
  Lengths lengths;
  for (int i = 0; i < kSymbols; ++i) lengths[rarest_first[i] & 0xFFFF] = depths[i];
  return lengths;
}

// Deflate sends a code's highest bit first, and all else lowest bit first.
unsigned reversed(unsigned code, int length) {
  code = (code & 0x5555) << 1 | (code >> 1 & 0x5555);
  code = (code & 0x3333) << 2 | (code >> 2 & 0x3333);
  code = (code & 0x0F0F) << 4 | (code >> 4 & 0x0F0F);
  return ((code & 0xFF) << 8 | code >> 8) >> (16 - length);
}

struct Code {
  explicit Code(const Counts& counts) : lengths(code_lengths(counts, 1)) {
    std::array<unsigned, kLongestCode + 2> next{};
    for (const int length : lengths) next[length + 1] += 2;
    for (int length = 2; length <= kLongestCode; ++length) next[length] += 2 * next[length - 1];
    for (int i = 0; i < kSymbols; ++i) bits[i] = reversed(next[lengths[i]]++, lengths[i]);
  }

  Lengths lengths;
  std::array<std::uint32_t, kSymbols> bits{};
};

// RFC 1951, 3.2.7. Each length is sent as a plain number of four bits.
void put_header(const Code& code, BitWriter& out) {
  constexpr int kLengthSymbols = 19;
  constexpr int kRepeatSymbols = 3;  // They come first, and are not used.
  out.put(0b100, 3);                 // Not the last block; with codes of its own.
  out.put(kSymbols - 257, 5);
  out.put(1, 5);  // Two distances.
  out.put(kLengthSymbols - 4, 4);
  for (int i = 0; i < kLengthSymbols; ++i) out.put(i < kRepeatSymbols ? 0 : 4, 3);
  for (const int length : code.lengths) out.put(reversed(length, 4), 4);
  for (int distance = 0; distance < 2; ++distance) out.put(reversed(1, 4), 4);
}

// The writer is a copy, so that it stays in registers.
CARDLATHE_PIXEL_LOOP BitWriter put_bytes(std::span<const std::uint8_t> bytes, const Code& code,
                                         BitWriter out) {
  std::size_t at = 0;
  for (; at + kChunkBytes <= bytes.size(); at += kChunkBytes) {
    if (continues_zeros(bytes.data(), at)) {
      // The extra bit is 1, and the code of the nearest distance is 0.
      out.put(code.bits[kRunSymbol] | 1U << code.lengths[kRunSymbol], code.lengths[kRunSymbol] + 2);
      continue;
    }
    for (std::size_t four = 0; four < kChunkBytes; four += 4) {
      std::uint64_t bits = 0;
      unsigned count = 0;
      for (std::size_t i = 4; i-- > 0;) {
        const std::uint8_t byte = bytes[at + four + i];
        bits = bits << code.lengths[byte] | code.bits[byte];
        count += code.lengths[byte];
      }
      out.put(bits, count);
    }
  }
  for (const std::uint8_t byte : bytes.subspan(at)) out.put(code.bits[byte], code.lengths[byte]);
  return out;
}

}  // namespace

void append_noise_block(std::span<const std::uint8_t> bytes, std::string& blocks) {
  const Code code(sample(bytes));
  assets::Rows buffer(2 * bytes.size() + kSymbols, 1);
  BitWriter out(buffer[0]);
  put_header(code, out);
  out = put_bytes(bytes, code, out);
  out.put(code.bits[kEndSymbol], code.lengths[kEndSymbol]);
  // An empty stored block.
  out.put(0, 3);
  out.pad_to_byte();
  out.put(0xFFFF0000, 32);
  blocks.append(reinterpret_cast<const char*>(buffer[0]), out.end() - buffer[0]);
}

}  // namespace cardlathe::png
