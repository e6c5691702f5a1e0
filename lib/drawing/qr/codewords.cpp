#include "drawing/qr/codewords.h"

namespace cardlathe::qr {
namespace {

using Bytes = std::vector<std::uint8_t>;

struct Correction {
  int blocks;
  int words;  // In each block.
};

// The standard's table 9: a row for each version, and a column for each level.
constexpr Correction kCorrections[kLastVersion][4] = {
    {{1, 7}, {1, 10}, {1, 13}, {1, 17}},      {{1, 10}, {1, 16}, {1, 22}, {1, 28}},
    {{1, 15}, {1, 26}, {2, 18}, {2, 22}},     {{1, 20}, {2, 18}, {2, 26}, {4, 16}},
    {{1, 26}, {2, 24}, {4, 18}, {4, 22}},     {{2, 18}, {4, 16}, {4, 24}, {4, 28}},
    {{2, 20}, {4, 18}, {6, 18}, {5, 26}},     {{2, 24}, {4, 22}, {6, 22}, {6, 26}},
    {{2, 30}, {5, 22}, {8, 20}, {8, 24}},     {{4, 18}, {5, 26}, {8, 24}, {8, 28}},
    {{4, 20}, {5, 30}, {8, 28}, {11, 24}},    {{4, 24}, {8, 22}, {10, 26}, {11, 28}},
    {{4, 26}, {9, 22}, {12, 24}, {16, 22}},   {{4, 30}, {9, 24}, {16, 20}, {16, 24}},
    {{6, 22}, {10, 24}, {12, 30}, {18, 24}},  {{6, 24}, {10, 28}, {17, 24}, {16, 30}},
    {{6, 28}, {11, 28}, {16, 28}, {19, 28}},  {{6, 30}, {13, 26}, {18, 28}, {21, 28}},
    {{7, 28}, {14, 26}, {21, 26}, {25, 26}},  {{8, 28}, {16, 26}, {20, 30}, {25, 28}},
    {{8, 28}, {17, 26}, {23, 28}, {25, 30}},  {{9, 28}, {17, 28}, {23, 30}, {34, 24}},
    {{9, 30}, {18, 28}, {25, 30}, {30, 30}},  {{10, 30}, {20, 28}, {27, 30}, {32, 30}},
    {{12, 26}, {21, 28}, {29, 30}, {35, 30}}, {{12, 28}, {23, 28}, {34, 28}, {37, 30}},
    {{12, 30}, {25, 28}, {34, 30}, {40, 30}}, {{13, 30}, {26, 28}, {35, 30}, {42, 30}},
    {{14, 30}, {28, 28}, {38, 30}, {45, 30}}, {{15, 30}, {29, 28}, {40, 30}, {48, 30}},
    {{16, 30}, {31, 28}, {43, 30}, {51, 30}}, {{17, 30}, {33, 28}, {45, 30}, {54, 30}},
    {{18, 30}, {35, 28}, {48, 30}, {57, 30}}, {{19, 30}, {37, 28}, {51, 30}, {60, 30}},
    {{19, 30}, {38, 28}, {53, 30}, {63, 30}}, {{20, 30}, {40, 28}, {56, 30}, {66, 30}},
    {{21, 30}, {43, 28}, {59, 30}, {70, 30}}, {{22, 30}, {45, 28}, {62, 30}, {74, 30}},
    {{24, 30}, {47, 28}, {65, 30}, {77, 30}}, {{25, 30}, {49, 28}, {68, 30}, {81, 30}},
};

// What is left beside the fixed patterns.
int words_in(int version) {
  const int size = size_of(version);
  const int across = alignments_across(version);
  const int finders_and_format = 3 * 8 * 8 + 31;
  const int timing = 2 * (size - 16);
  // Three places are the finders', and those on a timing line share five modules with it.
  const int alignment = across == 0 ? 0 : 25 * (across * across - 3) - 5 * 2 * (across - 2);
  return (size * size - finders_and_format - timing - alignment - (states_its_version(version) ? 36 : 0)) / 8;
}

// The mode, the count and the end mark take half a byte each beside whole ones, so all moves by half a byte.
Bytes message(std::string_view bytes, int version) {
  constexpr int kByteMode = 4;
  Bytes words{kByteMode << 4};
  const auto append = [&](std::uint8_t byte) {
    words.back() |= byte >> 4;
    words.push_back(byte << 4);
  };
  if (version >= 10) append(bytes.size() >> 8);
  append(bytes.size());
  for (const char byte : bytes) append(byte);
  return words;
}

// In the field of 256 elements, modulo x^8 + x^4 + x^3 + x^2 + 1.
std::uint8_t product(std::uint8_t a, std::uint8_t b) {
  int result = 0;
  for (int shifted = a, bits = b; bits != 0; bits >>= 1) {
    if ((bits & 1) != 0) result ^= shifted;
    shifted = shifted < 0x80 ? shifted << 1 : (shifted << 1) ^ 0x11d;
  }
  return result;
}

// (x - 1)(x - 2)(x - 4)..., with the highest power first.
Bytes generator(int degree) {
  Bytes terms{1};
  std::uint8_t root = 1;
  for (int i = 0; i < degree; ++i, root = product(root, 2)) {
    terms.push_back(0);
    for (std::size_t j = terms.size() - 1; j > 0; --j) terms[j] ^= product(terms[j - 1], root);
  }
  return terms;
}

// Reed and Solomon's: the remainder of a long division.
Bytes correction_of(const Bytes& block, const Bytes& divisor) {
  Bytes rest = block;
  rest.resize(block.size() + divisor.size() - 1);
  for (std::size_t i = 0; i < block.size(); ++i) {
    for (std::size_t j = 1; j < divisor.size(); ++j) rest[i + j] ^= product(divisor[j], rest[i]);
  }
  rest.erase(rest.begin(), rest.begin() + std::ssize(block));
  return rest;
}

// The last block is the longest.
void interleave(const std::vector<Bytes>& blocks, Bytes& words) {
  for (std::size_t i = 0; i < blocks.back().size(); ++i) {
    for (const Bytes& block : blocks) {
      if (i < block.size()) words.push_back(block[i]);
    }
  }
}

}  // namespace

std::optional<Bytes> codewords(std::string_view bytes, int version, Level level) {
  const Correction correction = kCorrections[version - 1][static_cast<int>(level)];
  const int room = words_in(version) - correction.blocks * correction.words;
  if (std::ssize(bytes) > room) return std::nullopt;
  Bytes data = message(bytes, version);
  if (std::ssize(data) > room) return std::nullopt;
  for (int i = 0; std::ssize(data) < room; ++i) data.push_back(i % 2 == 0 ? 0xec : 0x11);

  const Bytes divisor = generator(correction.words);
  std::vector<Bytes> blocks;
  std::vector<Bytes> corrections;
  auto next = data.begin();
  for (int left = correction.blocks; left > 0; --left) {
    const auto end = next + (data.end() - next) / left;
    corrections.push_back(correction_of(blocks.emplace_back(next, end), divisor));
    next = end;
  }
  Bytes words;
  interleave(blocks, words);
  interleave(corrections, words);
  return words;
}

}  // namespace cardlathe::qr
