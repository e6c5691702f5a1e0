#include "drawing/qr/penalty.h"

#include <cstdlib>

namespace cardlathe::qr {
namespace {

// `runs` are the lengths of a line's light and dark stretches in turn. The first and last are light, if only
// of 0.
int penalty_of_line(std::vector<int>& runs, int size) {
  int total = 0;
  for (const int run : runs) total += run >= 5 ? run - 2 : 0;
  // What looks like a finder: 1:1:3:1:1 at any scale, with light beside it. The quiet zone counts as light.
  runs.front() += size;
  runs.back() += size;
  for (std::size_t i = 1; i + 5 < runs.size(); i += 2) {
    const int unit = runs[i];
    if (runs[i + 1] != unit || runs[i + 2] != 3 * unit || runs[i + 3] != unit || runs[i + 4] != unit)
      continue;
    if (runs[i - 1] >= 4 * unit && runs[i + 5] >= unit) total += 40;
    if (runs[i + 5] >= 4 * unit && runs[i - 1] >= unit) total += 40;
  }
  return total;
}

int penalty_of_lines(int size, const auto& dark) {
  int total = 0;
  std::vector<int> runs;
  for (int line = 0; line < size; ++line) {
    runs.assign(1, 0);
    for (int i = 0; i < size; ++i) {
      if (dark(line, i) != (runs.size() % 2 == 0)) runs.push_back(0);
      ++runs.back();
    }
    if (runs.size() % 2 == 0) runs.push_back(0);
    total += penalty_of_line(runs, size);
  }
  return total;
}

}  // namespace

int penalty(const Symbol& symbol) {
  const int size = symbol.size();
  int total = penalty_of_lines(size, [&](int y, int x) { return symbol.dark(x, y); }) +
              penalty_of_lines(size, [&](int x, int y) { return symbol.dark(x, y); });
  int dark_count = 0;
  for (int y = 0; y < size; ++y) {
    for (int x = 0; x < size; ++x) {
      const bool dark = symbol.dark(x, y);
      dark_count += dark ? 1 : 0;
      const bool ends_block = x > 0 && y > 0 && symbol.dark(x - 1, y) == dark &&
                              symbol.dark(x, y - 1) == dark && symbol.dark(x - 1, y - 1) == dark;
      total += ends_block ? 3 : 0;
    }
  }
  // For each whole 5% by which the dark share exceeds or falls short of a half.
  return total + 10 * ((std::abs(20 * dark_count - 10 * size * size) - 1) / (size * size));
}

}  // namespace cardlathe::qr
