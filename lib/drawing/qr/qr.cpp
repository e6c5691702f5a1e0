#include "drawing/qr/qr.h"

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "drawing/qr/codewords.h"
#include "drawing/qr/penalty.h"

namespace cardlathe::qr {
namespace {

constexpr int kMasks = 8;
constexpr int kTimingLine = 6;

// A symbol in the making.
struct Layout {
  Symbol symbol;
  Symbol fixed;  // Dark where a module carries no data.

  void fix(int x, int y, bool dark) {
    if (!symbol.contains(x, y)) return;
    symbol.set(x, y, dark);
    fixed.set(x, y, true);
  }
};

bool bit_of(unsigned bits, int index) { return ((bits >> index) & 1) != 0; }

// `bits`, followed by their remainder modulo `divisor`.
unsigned with_check_bits(unsigned bits, unsigned divisor) {
  const unsigned shifted = bits << (std::bit_width(divisor) - 1);
  unsigned rest = shifted;
  while (std::bit_width(rest) >= std::bit_width(divisor))
    rest ^= divisor << (std::bit_width(rest) - std::bit_width(divisor));
  return shifted | rest;
}

// Square rings round a centre: `#` is dark.
void draw_rings(Layout& layout, int centre_x, int centre_y, std::string_view rings) {
  const int reach = static_cast<int>(rings.size()) - 1;
  for (int y = -reach; y <= reach; ++y) {
    for (int x = -reach; x <= reach; ++x)
      layout.fix(centre_x + x, centre_y + y, rings[std::max(std::abs(x), std::abs(y))] == '#');
  }
}

void draw_alignments(Layout& layout, int version) {
  const int count = alignments_across(version);
  const int last = size_of(version) - 7;
  // They are an even number apart, and the first gap takes what is left. The standard lists version 32
  // otherwise.
  const int gap = version == 32 ? 26 : 2 * (1 + (last - kTimingLine - 1) / (2 * (count - 1)));
  const auto place = [&](int i) { return i == 0 ? kTimingLine : last - (count - 1 - i) * gap; };
  for (int row = 0; row < count; ++row) {
    for (int column = 0; column < count; ++column) {
      const bool on_finder = std::min(row, column) == 0 && (row + column == 0 || row + column == count - 1);
      if (!on_finder) draw_rings(layout, place(column), place(row), "#.#");
    }
  }
}

void draw_format(Layout& layout, Level level, int mask) {
  const unsigned bits = with_check_bits((static_cast<unsigned>(level) ^ 1) << 3 | mask, 0x537) ^ 0x5412;
  const int size = layout.symbol.size();
  // One copy goes round the first finder, and the other is shared between the other two.
  for (int i = 0; i < 8; ++i) {
    const int near = i < kTimingLine ? i : i + 1;
    layout.fix(8, near, bit_of(bits, i));
    layout.fix(near, 8, bit_of(bits, 14 - i));
    layout.fix(size - 1 - i, 8, bit_of(bits, i));
    layout.fix(8, size - 1 - i, i == 7 || bit_of(bits, 14 - i));
  }
}

void draw_version(Layout& layout, int version) {
  const unsigned bits = with_check_bits(version, 0x1f25);
  for (int i = 0; i < 18; ++i) {
    const int far = size_of(version) - 11 + i % 3;
    layout.fix(far, i / 3, bit_of(bits, i));
    layout.fix(i / 3, far, bit_of(bits, i));
  }
}

Layout fixed_patterns(int version, Level level) {
  const int size = size_of(version);
  Layout layout{Symbol(size), Symbol(size)};
  for (int i = 0; i < size; ++i) {
    layout.fix(i, kTimingLine, i % 2 == 0);
    layout.fix(kTimingLine, i, i % 2 == 0);
  }
  draw_rings(layout, 3, 3, "##.#.");
  draw_rings(layout, size - 4, 3, "##.#.");
  draw_rings(layout, 3, size - 4, "##.#.");
  draw_alignments(layout, version);
  draw_format(layout, level, 0);
  if (states_its_version(version)) draw_version(layout, version);
  return layout;
}

// From the lower right, in lanes two modules wide that run up and down in turn.
void draw_words(Layout& layout, const std::vector<std::uint8_t>& words) {
  const int size = layout.symbol.size();
  int drawn = 0;
  for (int lane = 0; lane < size / 2; ++lane) {
    const int right = size - 1 - 2 * lane;
    for (int i = 0; i < 2 * size && drawn / 8 < std::ssize(words); ++i) {
      const int x = right - i % 2 - (right <= kTimingLine ? 1 : 0);
      const int y = lane % 2 == 0 ? size - 1 - i / 2 : i / 2;
      if (layout.fixed.dark(x, y)) continue;
      layout.symbol.set(x, y, bit_of(words[drawn / 8], 7 - drawn % 8));
      ++drawn;
    }
  }
}

bool inverts(int mask, int x, int y) {
  switch (mask) {
    case 0: return (x + y) % 2 == 0;
    case 1: return y % 2 == 0;
    case 2: return x % 3 == 0;
    case 3: return (x + y) % 3 == 0;
    case 4: return (x / 3 + y / 2) % 2 == 0;
    case 5: return x * y % 6 == 0;
    case 6: return (x * y + x * y % 3) % 2 == 0;
    default: return (x + y + x * y % 3) % 2 == 0;
  }
}

Symbol masked(Layout layout, Level level, int mask) {
  draw_format(layout, level, mask);
  for (int y = 0; y < layout.symbol.size(); ++y) {
    for (int x = 0; x < layout.symbol.size(); ++x) {
      if (!layout.fixed.dark(x, y)) layout.symbol.set(x, y, layout.symbol.dark(x, y) != inverts(mask, x, y));
    }
  }
  return std::move(layout.symbol);
}

Symbol with_best_mask(const Layout& layout, Level level) {
  std::vector<Symbol> symbols;
  std::vector<int> penalties;
  penalties.reserve(kMasks);
  for (int mask = 0; mask < kMasks; ++mask)
    penalties.push_back(penalty(symbols.emplace_back(masked(layout, level, mask))));
  return symbols[std::ranges::min_element(penalties) - penalties.begin()];
}

}  // namespace

std::optional<Symbol> encode(std::string_view bytes, Level level) {
  for (int version = 1; version <= kLastVersion; ++version) {
    const auto words = codewords(bytes, version, level);
    if (!words) continue;
    Layout layout = fixed_patterns(version, level);
    draw_words(layout, *words);
    return with_best_mask(layout, level);
  }
  return std::nullopt;
}

}  // namespace cardlathe::qr
