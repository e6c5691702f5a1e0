// The line widths, corners and fills that an icon style draws with. Drawings are in units, 900 to the em,
// with y running down and the origin at the centre of a die.
#pragma once

#include "drawing/icons/region.h"
#include "ir/text.h"

namespace cardlathe::icons {

constexpr double kEm = 900;
constexpr double kDie = 816;
constexpr double kBaseline = 368;

// Its advance is centred on the origin, and the same in every style.
struct Drawing {
  Region ink;
  double advance = kEm;
};

class Pen {
 public:
  explicit Pen(ir::IconStyle style);

  // Dark shapes are solid, with their marks cut out; the others are outlines around their marks.
  bool dark() const { return weight_ == Weight::dark; }
  bool light() const { return weight_ == Weight::light; }
  bool pixel() const { return pixel_; }
  Corner corner() const { return corner_; }
  double by_weight(double dark, double light, double heavy) const;
  // The width of a line that is a drawing by itself, and of one inside a shape.
  double bold() const { return by_weight(96, 52, 92); }
  double fine() const { return pixel_ ? 50 : by_weight(42, 32, 50); }

  Region cornered(const Region& shape, double radius) const;
  // Its ends reach half its width beyond the path's.
  Region line(const Outline& path, double width) const;
  // Solid, or an outline of that width inside the shape's edge.
  Region body(const Region& shape, double outline_width) const;
  Region marked(const Region& body, const Region& marks) const {
    return dark() ? body - marks : body + marks;
  }
  Region hatching(const Region& area) const;

  // These two change nothing but in the pixel style.
  Region snapped(const Region& region) const;
  double snapped(double length) const;

 private:
  enum class Weight { dark, light, heavy };

  bool pixel_;
  Corner corner_;
  Weight weight_;
};

}  // namespace cardlathe::icons
