#include "output/png/library_noise.h"

#include <algorithm>
#include <cmath>

namespace cardlathe::png {
namespace {

// In levels out of 255.
constexpr int kRounding = 1;
constexpr int kLoneSlack = 2;  // Where most pixels around are untouched, as around a faint comma.
constexpr int kAreaSlack = 8;  // Where most changed, as in a photograph that another decoder read.

// A change at an edge, as a share of the contrast there, is about how far the edge moved in pixels. A move by
// a whole pixel gives at least a half.
constexpr double kEdgeWobble = 1.0 / 5;
constexpr double kLongestSlide = 1.0 / 3;
// How much of the change around a pixel a slide, or a new colour, must account for.
constexpr double kSlideFit = 0.4;
constexpr double kColorFit = 0.75;
// A colour that is 10 levels off changes its contrast with any ground by more than this share.
constexpr double kContrastSlack = 0.03;
// Noise in a stroke comes in smaller specks.
constexpr int kLeastCorePixels = 8;

// One channel of both pictures around a pixel. Their outermost pixels repeat beyond the border.
class Surroundings {
 public:
  Surroundings(const assets::Bitmap& before, const assets::Bitmap& after, int x, int y, int shift)
      : before_(before), after_(after), x_(x), y_(y), shift_(shift) {}

  bool is_noise() const {
    const int size = std::abs(change(0, 0));
    if (size <= kRounding) return true;
    const int contrast = std::max(contrast_in(before_), contrast_in(after_));
    const bool is_small = size <= kLoneSlack || size <= contrast * kEdgeWobble ||
                          (size <= kAreaSlack && most_changed()) ||
                          (size <= contrast * kLongestSlide && has_slid());
    return is_small && !is_tinted() && !is_recolored() && !is_repainted_core();
  }

 private:
  static void for_each_within(int reach, auto visit) {
    for (int dy = -reach; dy <= reach; ++dy) {
      for (int dx = -reach; dx <= reach; ++dx) visit(dx, dy);
    }
  }

  std::uint32_t pixel(const assets::Bitmap& picture, int dx, int dy) const {
    return picture.row(std::clamp(y_ + dy, 0, picture.height - 1))[std::clamp(x_ + dx, 0, picture.width - 1)];
  }
  int level(const assets::Bitmap& picture, int dx, int dy) const {
    return static_cast<int>(pixel(picture, dx, dy) >> shift_ & 255);
  }
  int change(int dx, int dy) const { return level(after_, dx, dy) - level(before_, dx, dy); }
  double mean_level(int dx, int dy) const { return (level(before_, dx, dy) + level(after_, dx, dy)) / 2.0; }

  // The lowest and the highest of `value(dx, dy)` over the pixel and its eight neighbours.
  static std::pair<int, int> range_of(auto value) {
    std::pair range(value(0, 0), value(0, 0));
    for_each_within(1, [&](int dx, int dy) {
      range = {std::min(range.first, value(dx, dy)), std::max(range.second, value(dx, dy))};
    });
    return range;
  }

  int contrast_in(const assets::Bitmap& picture) const {
    const auto [low, high] = range_of([&](int dx, int dy) { return level(picture, dx, dy); });
    return high - low;
  }

  bool most_changed() const {
    int lead = 0;
    for_each_within(
        3, [&](int dx, int dy) { lead += pixel(before_, dx, dy) != pixel(after_, dx, dy) ? 1 : -1; });
    return lead > 0;
  }

  // A texture is all edges, but no edge makes a whole patch lighter or darker.
  bool is_tinted() const {
    const auto [low, high] = range_of([this](int dx, int dy) { return change(dx, dy); });
    return low > kAreaSlack || high < -kAreaSlack;
  }

  // Inside an outline, a letter has three colours, which is_recolored() cannot fit. But its core is lighter
  // or darker than all around it, and where that changes by a slide, something near it changes the other way.
  bool is_repainted_core() const {
    const int own = change(0, 0);
    if (std::abs(own) <= kAreaSlack || !is_extreme_in(before_) || !is_extreme_in(after_)) return false;
    int alike = 0;
    bool opposed = false;
    for_each_within(3, [&](int dx, int dy) {
      const int along = own > 0 ? change(dx, dy) : -change(dx, dy);
      alike += along > kRounding ? 1 : 0;
      opposed = opposed || along < -kRounding;
    });
    return alike >= kLeastCorePixels && !opposed;
  }

  bool is_extreme_in(const assets::Bitmap& picture) const {
    const auto [low, high] = range_of([&](int dx, int dy) { return level(picture, dx, dy); });
    return level(picture, 0, 0) == low || level(picture, 0, 0) == high;
  }

  // A short slide changes each pixel by the picture's slope along it. This fits one by least squares.
  bool has_slid() const {
    // Starting from 1 keeps a straight edge, which cannot tell a slide along itself, solvable.
    double xx = 1;
    double yy = 1;
    double xy = 0;
    Point pull;
    double total = 0;
    for_each_within(2, [&](int dx, int dy) {
      const Point slope{(mean_level(dx + 1, dy) - mean_level(dx - 1, dy)) / 2,
                        (mean_level(dx, dy + 1) - mean_level(dx, dy - 1)) / 2};
      const double changed = change(dx, dy);
      xx += slope.x * slope.x;
      yy += slope.y * slope.y;
      xy += slope.x * slope.y;
      pull = pull + slope * changed;
      total += changed * changed;
    });
    const Point slide = Matrix{xx, xy, xy, yy, 0, 0}.inverse().apply(pull);
    return slide.x * pull.x + slide.y * pull.y >= kSlideFit * total;
  }

  // A thin line shows only a part of a new colour, but each of its pixels changes in step with how much of
  // it the line covers. Noise does not. This fits the changes to the levels by least squares.
  bool is_recolored() const {
    double count = 0;
    double levels = 0;
    double changes = 0;
    double levels_squared = 0;
    double changes_squared = 0;
    double products = 0;
    for_each_within(3, [&](int dx, int dy) {
      const double was = level(before_, dx, dy);
      const double changed = change(dx, dy);
      ++count;
      levels += was;
      changes += changed;
      levels_squared += was * was;
      changes_squared += changed * changed;
      products += was * changed;
    });
    const double level_spread = count * levels_squared - levels * levels;
    const double change_spread = count * changes_squared - changes * changes;
    const double together = count * products - levels * changes;
    return std::abs(together) > kContrastSlack * level_spread &&
           together * together > kColorFit * level_spread * change_spread;
  }

  const assets::Bitmap& before_;
  const assets::Bitmap& after_;
  int x_;
  int y_;
  int shift_;
};

}  // namespace

bool is_noise(const assets::Bitmap& before, const assets::Bitmap& after, int x, int y) {
  return std::ranges::all_of(std::initializer_list<int>{0, 8, 16, 24},
                             [&](int shift) { return Surroundings(before, after, x, y, shift).is_noise(); });
}

}  // namespace cardlathe::png
