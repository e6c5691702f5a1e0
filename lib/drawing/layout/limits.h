// Limits on what a face may draw. Cairo hangs, aborts or draws nothing on extreme numbers, so none may reach
// it.
#pragma once

#include <unordered_set>
#include "base/hash.h"
#include "base/result.h"
#include "drawing/scene/scene.h"

namespace cardlathe::layout {

constexpr double kMaxDistanceMm = 50'000;
constexpr double kMaxBlurMm = 100;
constexpr double kMaxDashes = 50'000;
// A shadow draws its node a second time, so each level doubles the work.
constexpr int kMaxShadowDepth = 5;

constexpr std::size_t kMaxGradientStops = 1000;
constexpr std::size_t kMaxMarks = 500;
// Of the layers that nested opacities, blends and masks hold at once, in areas of the face.
constexpr double kMaxLayerAreas = 16;
// The next two limits are totals for a face.
constexpr double kMaxDecodedPixels = 1000e6;
// Pairs of an outline's points that lie within its stroke's width of each other, by estimate.
constexpr double kMaxStrokeOverlaps = 300'000'000;

// Checks the shapes of one face in turn.
class FaceLimits {
 public:
  // `to_mm` maps the items' space onto the card.
  FaceLimits(const Box& face, const Matrix& to_mm) : face_(face), to_mm_(to_mm) {}

  // A shape that fails uses up nothing.
  Status admit(const scene::Items& items);

 private:
  struct Checker;
  struct Spent {
    double pixels = 0;
    double overlaps = 0;
  };

  Box face_;
  Matrix to_mm_;
  Spent spent_;
  std::unordered_set<Hash> scaled_pictures_;
};

}  // namespace cardlathe::layout
