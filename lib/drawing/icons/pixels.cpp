#include "drawing/icons/pixels.h"

#include <array>
#include <stdexcept>

#include "base/strings.h"

namespace cardlathe::icons {
namespace {

constexpr int kReach = 20;  // Pixels from the origin, beyond any drawing.
constexpr int kScanlines = 8;
constexpr double kInkedShare = 0.52;  // Clear of one half, where rounding would break symmetry.

struct Letter {
  char32_t character;
  std::string_view rows;  // From the top down to the baseline.
};

constexpr Letter kLetters[] = {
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

Outline on_pixel_edges(const Outline& lines) {
  const auto edge = [](double at) { return std::abs(at) < 6 ? 0 : (std::floor(at / kPixel) + 0.5) * kPixel; };
  const auto moved = [&](Point p) { return Point{edge(p.x), edge(p.y)}; };
  Outline result;
  lines.for_each([&](Outline::Verb verb, const Point* p) {
    switch (verb) {
      case Outline::Verb::move: result.move_to(moved(*p)); break;
      case Outline::Verb::line: result.line_to(moved(*p)); break;
      case Outline::Verb::curve: result.curve_to(moved(p[0]), moved(p[1]), moved(p[2])); break;
      case Outline::Verb::close: result.close(); break;
    }
  });
  return result;
}

Outline bitmap(std::string_view rows) {
  Outline pixels;
  int row = -static_cast<int>(std::ranges::count(rows, ' '));
  int column = 0;
  for (const char c : rows) {
    if (c == '#') pixels.append(unit_square(column, row));
    row += c == ' ' ? 1 : 0;
    column = c == ' ' ? 0 : column + 1;
  }
  return pixels;
}

Region pixel_lettering(std::string_view text, Size room) {
  Outline pixels;
  int left = 0;
  int height = kReach;  // Without accents.
  for (std::size_t offset = 0; offset < text.size();) {
    const auto* letter = std::ranges::find(kLetters, next_code_point(text, offset), &Letter::character);
    if (letter == std::end(kLetters)) throw std::logic_error("the pixel font lacks a letter");
    pixels.append(bitmap(letter->rows), Matrix::translate(left, 0));
    left += static_cast<int>(letter->rows.find(' ')) + 1;
    height = std::min(height, static_cast<int>(std::ranges::count(letter->rows, ' ')) + 1);
  }
  // Square letters need less margin than the room allows for.
  const bool fits = (left - 3) * kPixel <= room.width && (height - 2) * kPixel <= room.height;
  const Region centred = Region(pixels).moved(-std::floor((left - 2) / 2.0), (height - 1) / 2.0);
  return centred.scaled(fits ? kPixel : kPixel / 2);
}

}  // namespace cardlathe::icons
