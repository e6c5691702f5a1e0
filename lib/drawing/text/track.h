// An outline as short straight steps, for text that follows it or fills it.
#pragma once

#include "base/outline.h"

namespace cardlathe::text {

class Track {
 public:
  explicit Track(const Outline& outline);

  double length() const { return steps_.empty() ? 0 : steps_.back().end_distance; }
  // Its origin lies so far along, with x running onwards. Nothing beyond the ends.
  std::optional<Matrix> frame_at(double distance) const;
  // From left to right, the first stretch inside the outline at this height. It is empty if there is none.
  std::pair<double, double> span_at(double y) const;
  // Whether there is more than one stretch at this height.
  bool has_gap_at(double y) const { return crossings_at(y).size() > 2; }

 private:
  struct Step {
    Point from;
    Point to;
    double length;
    double end_distance;
  };

  std::vector<double> crossings_at(double y) const;
  void add(Point from, Point to);

  std::vector<Step> steps_;
};

}  // namespace cardlathe::text
