#include "drawing/icons/pen.h"

#include "drawing/icons/pixels.h"

namespace cardlathe::icons {
namespace {

// A narrower or smaller hollow would print as a smudge, so it is filled.
constexpr double kNarrowestHollow = 26;
constexpr double kSmallestHollow = 2500;
constexpr double kShortestStripe = 200;
constexpr int kStripesEachWay = 5;

}  // namespace

Pen::Pen(ir::IconStyle style) : pixel_(style == ir::IconStyle::pixel) {
  const std::string_view name = word_of(style);
  corner_ = name.starts_with("round")   ? Corner::round
            : name.starts_with("block") ? Corner::cut
                                        : Corner::sharp;
  weight_ = name.ends_with("light") ? Weight::light : name.ends_with("heavy") ? Weight::heavy : Weight::dark;
}

double Pen::by_weight(double dark, double light, double heavy) const {
  return weight_ == Weight::dark ? dark : weight_ == Weight::light ? light : heavy;
}

Region Pen::cornered(const Region& shape, double radius) const {
  return corner_ == Corner::sharp ? shape : shape.opened(radius, corner_);
}

Region Pen::line(const Outline& path, double width) const {
  if (corner_ == Corner::round) return Region::stroke(path, width, corner_, Cap::round);
  return cornered(Region::stroke(path, width, Corner::sharp, Cap::square), 0.42 * width);
}

Region Pen::body(const Region& shape, double outline_width) const {
  if (dark()) return shape;
  return shape - shape.grown(-outline_width, Corner::round)
                     .opened(kNarrowestHollow / 2, Corner::sharp)
                     .without_specks(kSmallestHollow);
}

Region Pen::hatching(const Region& area) const {
  // Measured along a row, so that pixels fall alike on every stripe.
  const double pitch = 4 * kPixel;
  const double width = pixel_ ? 2 * kPixel : by_weight(90, 56, 88);
  Outline bands;
  for (int i = -kStripesEachWay; i <= kStripesEachWay; ++i) {
    bands.append(Outline::rectangle({-width / 2, -kEm, width, 2 * kEm}), {1, 0, -1, 1, i * pitch, 0});
  }
  if (pixel_) return pixelate(Region(bands).moved(kPixel / 2, 0)) & pixelate(area);
  return cornered(Region(bands) & area, 0.3 * width).without_specks(kShortestStripe * width / 2);
}

Region Pen::snapped(const Region& region) const { return pixel_ ? pixelate(region) : region; }
double Pen::snapped(double length) const { return pixel_ ? std::round(length / kPixel) * kPixel : length; }

}  // namespace cardlathe::icons
