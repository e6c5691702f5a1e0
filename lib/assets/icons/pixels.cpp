#include "assets/icons/pixels.h"

#include <array>

#include "base/strings.h"

namespace cardlathe::assets::icons {
namespace {

constexpr int kReach = 20;  // Pixels from the origin, beyond any drawing.
constexpr int kScanlines = 8;
constexpr double kInkedShare = 0.52;  // Clear of one half, where rounding would break symmetry.

struct Bitmap {
  char32_t character;
  std::string_view rows;  // From the top down to the baseline.
};

constexpr Bitmap kBitmaps[] = {
    {'0', ".###. ##.## ##.## ##.## ##.## ##.## ##.## ##.## .###."},
    {'1', "..##. .###. ####. ..##. ..##. ..##. ..##. ..##. ..##."},
    {'2', ".###. ##.## ...## ...## ..##. .##.. ##... ##... #####"},
    {'3', "####. ...## ...## ...## .###. ...## ...## ...## ####."},
    {'4', "##.## ##.## ##.## ##.## ##.## ##### ...## ...## ...##"},
    {'5', "##### ##... ##... ####. ...## ...## ...## ##.## .###."},
    {'6', ".###. ##... ##... ####. ##.## ##.## ##.## ##.## .###."},
    {'7', "##### ...## ...## ..##. ..##. ..##. .##.. .##.. .##.."},
    {'8', ".###. ##.## ##.## ##.## .###. ##.## ##.## ##.## .###."},
    {'9', ".###. ##.## ##.## ##.## ##.## .#### ...## ...## .###."},
    {'A', ".#. #.# ### #.# #.#"},
    {'B', "##. #.# ##. #.# ##."},
    {'C', ".## #.. #.. #.. .##"},
    {'D', "##. #.# #.# #.# ##."},
    {'E', "### #.. ##. #.. ###"},
    {'G', ".## #.. #.# #.# .##"},
    {'H', "#.# #.# ### #.# #.#"},
    {'I', "# # # # #"},
    {'J', "..# ..# ..# #.# .#."},
    {'K', "#.# #.# ##. #.# #.#"},
    {'L', "#.. #.. #.. #.. ###"},
    {'M', "#...# ##.## #.#.# #...# #...#"},
    {'N', "#..# ##.# #.## #..# #..#"},
    {'O', "### #.# #.# #.# ###"},
    {'P', "##. #.# ##. #.. #.."},
    {'R', "##. #.# ##. #.# #.#"},
    {'S', ".## #.. .#. ..# ##."},
    {'T', "### .#. .#. .#. .#."},
    {'U', "#.# #.# #.# #.# ###"},
    {'V', "#.# #.# #.# #.# .#."},
    {'W', "#...# #...# #.#.# ##.## #...#"},
    {'Y', "#.# #.# .#. .#. .#."},
    {'Z', "### ..# .#. #.. ###"},
    {U'Ã', "### ... .#. #.# ### #.# #.#"},
    {U'Í', ".# .. #. #. #. #. #."},
};

std::vector<double> crossings(const std::vector<Contour>& contours, double y) {
  std::vector<double> xs;
  for (const Contour& contour : contours) {
    for (std::size_t i = 0; i < contour.size(); ++i) {
      const Point a = contour[i];
      const Point b = contour[(i + 1) % contour.size()];
      if ((a.y < y) != (b.y < y)) xs.push_back(a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y));
    }
  }
  std::ranges::sort(xs);
  return xs;
}

// The covered share of each pixel of a row, from the left.
std::array<double, 2 * kReach + 1> coverage(const std::vector<Contour>& contours, int row) {
  std::array<double, 2 * kReach + 1> shares{};
  for (int line = 0; line < kScanlines; ++line) {
    const std::vector<double> xs = crossings(contours, (row - 0.5 + (line + 0.5) / kScanlines) * kPixel);
    for (std::size_t i = 0; i + 1 < xs.size(); i += 2) {
      for (int column = -kReach; column <= kReach; ++column) {
        const double width =
            std::min(xs[i + 1] / kPixel, column + 0.5) - std::max(xs[i] / kPixel, column - 0.5);
        shares[column + kReach] += std::max(width, 0.0) / kScanlines;
      }
    }
  }
  return shares;
}

Outline unit_square(int column, int row) { return Outline::rectangle({column - 0.5, row - 0.5, 1, 1}); }

}  // namespace

Region pixelate(const Region& region) {
  const std::vector<Contour> contours = region.contours();
  Outline pixels;
  for (int row = -kReach; row <= kReach; ++row) {
    const auto shares = coverage(contours, row);
    for (int column = -kReach; column <= kReach; ++column) {
      if (shares[column + kReach] > kInkedShare) pixels.append(unit_square(column, row));
    }
  }
  return Region(pixels).scaled(kPixel);
}

Region pixel_lettering(std::string_view text, Size room) {
  Outline pixels;
  int left = 0;
  int height = kReach;  // Without accents.
  for (std::size_t offset = 0; offset < text.size();) {
    const auto* bitmap = std::ranges::find(kBitmaps, next_code_point(text, offset), &Bitmap::character);
    if (bitmap == std::end(kBitmaps)) continue;
    const std::vector<std::string_view> rows = split(bitmap->rows, " ");
    const int count = static_cast<int>(rows.size());
    const int width = static_cast<int>(rows[0].size());
    for (int i = 0; i < count * width; ++i) {
      if (rows[i / width][i % width] == '#')
        pixels.append(unit_square(left + i % width, i / width - count + 1));
    }
    left += width + 1;
    height = std::min(height, count);
  }
  // Square letters need less margin than the room allows for.
  const bool fits = (left - 3) * kPixel <= room.width && (height - 2) * kPixel <= room.height;
  const Region centred = Region(pixels).moved(-std::floor((left - 2) / 2.0), (height - 1) / 2.0);
  return centred.scaled(fits ? kPixel : kPixel / 2);
}

}  // namespace cardlathe::assets::icons
