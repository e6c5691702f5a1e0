#include "drawing/paint/blur.h"

#include <numeric>

namespace cardlathe::paint {
namespace {

constexpr int kWeightBits = 14;

// They add up to exactly 1 << kWeightBits, so that flat areas keep their level.
std::vector<std::uint16_t> gaussian_weights(double deviation) {
  const int radius = static_cast<int>(std::ceil(3 * deviation));
  std::vector<double> curve;
  for (int i = -radius; i <= radius; ++i)
    curve.push_back(i == 0 ? 1 : std::exp(-i * i / (2 * deviation * deviation)));
  const double scale = (1 << kWeightBits) / std::accumulate(curve.begin(), curve.end(), 0.0);
  std::vector<std::uint16_t> weights(curve.size());
  std::ranges::transform(curve, weights.begin(), [&](double weight) {
    return static_cast<std::uint16_t>(std::lround(weight * scale));
  });
  weights[radius] += (1 << kWeightBits) - std::accumulate(weights.begin(), weights.end(), 0);
  return weights;
}

CARDLATHE_PIXEL_LOOP void add_weighted(std::uint32_t* __restrict sums, const std::uint8_t* __restrict levels,
                                       std::uint16_t weight, int count) {
  for (int x = 0; x < count; ++x) sums[x] += static_cast<std::uint32_t>(levels[x]) * weight;
}

// One pass, along (step_x, step_y).
assets::Plane convolve(const assets::Plane& from, double deviation, int step_x, int step_y) {
  const std::vector<std::uint16_t> weights = gaussian_weights(deviation);
  const int radius = static_cast<int>(weights.size() / 2);
  assets::Plane to(from.width, from.height);
  std::vector<std::uint32_t> sums;
  for (int y = 0; y < from.height; ++y) {
    sums.assign(from.width, 1 << (kWeightBits - 1));
    for (int tap = -radius; tap <= radius; ++tap) {
      const int line = y + tap * step_y;
      const int shift = tap * step_x;
      if (line < 0 || line >= from.height || std::abs(shift) >= from.width) continue;
      add_weighted(sums.data() + std::max(-shift, 0), from.rows[line] + std::max(shift, 0),
                   weights[tap + radius], from.width - std::abs(shift));
    }
    std::ranges::transform(sums, to.rows[y],
                           [](std::uint32_t sum) { return static_cast<std::uint8_t>(sum >> kWeightBits); });
  }
  return to;
}

}  // namespace

void blur(assets::Plane& plane, double deviation_x, double deviation_y) {
  plane = convolve(convolve(plane, deviation_x, 1, 0), deviation_y, 0, 1);
}

}  // namespace cardlathe::paint
