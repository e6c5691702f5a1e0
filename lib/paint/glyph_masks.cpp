#include "paint/glyph_masks.h"

#include <unordered_map>

#include "assets/byte_vector.h"
#include "assets/font.h"
#include "paint/raster.h"

namespace cardlathe::paint {
namespace {

constexpr double kLargestCachedEm = 200;  // Pixels.
constexpr double kLargestGlyph = 1000;
constexpr std::size_t kCacheBytes = 8 << 20;  // For each thread.
constexpr int kSteps = 4;                     // Positions within a pixel, on each axis.

struct GlyphMask {
  int left = 0;
  int top = 0;
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> coverage;

  // Rows end in zeros, so that they can be added a whole vector at a time.
  int stride() const { return width + assets::kVectorBytes; }
};

GlyphMask rasterize_glyph(const Outline& outline) {
  const Box area = outline.bounds().rounded_out().intersected(Box{}.grown(kLargestGlyph));
  if (area.empty()) return {};
  const assets::Plane plane = coverage_of(outline, area);
  GlyphMask mask{static_cast<int>(area.x), static_cast<int>(area.y), plane.width, plane.height};
  mask.coverage.resize(static_cast<std::size_t>(mask.stride()) * mask.height);
  for (int y = 0; y < mask.height; ++y)
    std::copy_n(plane.rows[y], mask.width, mask.coverage.data() + y * mask.stride());
  return mask;
}

// A mask depends only on its key, so it makes no difference which thread drew it, or when.
class GlyphCache {
 public:
  // The masks of one font at one size, by glyph and position within the pixel.
  using Strike = std::unordered_map<std::uint64_t, GlyphMask>;

  Strike& strike(const assets::Font& font, const Matrix& em) {
    if (bytes_ > kCacheBytes) *this = {};
    return strikes_[hash_of(font.id(), em)];
  }

  const GlyphMask& mask(Strike& strike, const assets::Font& font, const Matrix& em, unsigned glyph,
                        int step_x, int step_y) {
    const auto [entry, added] =
        strike.try_emplace((std::uint64_t{glyph} * kSteps + step_x) * kSteps + step_y);
    if (added) {
      entry->second = rasterize_glyph(font.outline(glyph).transformed(
          Matrix::translate(1.0 * step_x / kSteps, 1.0 * step_y / kSteps) * em));
      bytes_ += entry->second.coverage.size() + 2 * sizeof(GlyphMask);
    }
    return entry->second;
  }

 private:
  std::unordered_map<Hash, Strike> strikes_;
  std::size_t bytes_ = 0;
};

// The whole pixel and the step within it that lie nearest to `position`.
std::pair<int, int> quantize(double position) {
  const double steps = std::floor(position * kSteps + 0.5);
  const double pixel = std::floor(steps / kSteps);
  return {static_cast<int>(pixel), static_cast<int>(steps - pixel * kSteps)};
}

void add_mask(assets::Plane& plane, const GlyphMask& mask, int left, int top) {
  const int first = std::max(0, -left);
  const int count = std::min(mask.width, plane.width - left) - first;
  for (int y = std::max(0, -top); count > 0 && y < std::min(mask.height, plane.height - top); ++y) {
    const std::uint8_t* __restrict from = mask.coverage.data() + y * mask.stride() + first;
    std::uint8_t* __restrict to = plane.rows[top + y] + left + first;
    for (int x = 0; x < count; x += assets::kVectorBytes) {
      const assets::ByteVector sum = assets::load_vector(to + x);
      assets::store_vector(to + x, sum + assets::least(assets::load_vector(from + x), ~sum));
    }
  }
}

}  // namespace

std::optional<assets::Plane> coverage_of(const scene::GlyphRun& run, const Matrix& to_device,
                                         const Box& area) {
  Matrix em = to_device * run.em;
  em.x0 = em.y0 = 0;
  if (std::max(em.stretch().width, em.stretch().height) > kLargestCachedEm) return std::nullopt;
  thread_local GlyphCache cache;
  GlyphCache::Strike& strike = cache.strike(*run.font, em);
  assets::Plane plane(static_cast<int>(area.width), static_cast<int>(area.height));
  plane.rows = assets::Rows(plane.width + assets::kVectorBytes, plane.height);
  plane.rows.clear();
  for (const scene::Glyph& glyph : run.glyphs) {
    const Point at = to_device.apply(glyph.at) - Point{area.x, area.y};
    const auto [x, step_x] = quantize(at.x);
    const auto [y, step_y] = quantize(at.y);
    const GlyphMask& mask = cache.mask(strike, *run.font, em, glyph.id, step_x, step_y);
    add_mask(plane, mask, x + mask.left, y + mask.top);
  }
  return plane;
}

}  // namespace cardlathe::paint
