#include "drawing/assets/resample.h"

#include <doctest/doctest.h>

namespace cardlathe::test {

TEST_CASE("a ramp stays a ramp at every width that it is scaled to") {
  constexpr int kWidth = 128;
  assets::Planes ramp{assets::ColorModel::gray};
  assets::Plane& plane = ramp.channels.emplace_back(kWidth, 1);
  for (int x = 0; x < kWidth; ++x) plane.rows[0][x] = 2 * x;
  for (int width = 32; width <= 2 * kWidth; ++width) {
    const Result<assets::Planes> scaled = assets::resample(ramp, {0, 0, 1, 1}, width, 1, Scaling::smooth);
    REQUIRE(scaled);
    double worst = 0;
    for (int x = 0; x < width; ++x)
      worst =
          std::max(worst, std::abs(scaled->channels[0].rows[0][x] - (2 * kWidth * (x + 0.5) / width - 1)));
    CHECK_MESSAGE(worst < 3, "at a width of ", width);
  }
}

}  // namespace cardlathe::test
