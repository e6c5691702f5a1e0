#include "drawing/paint/glyph_masks.h"

#include <atomic>
#include <mutex>
#include <shared_mutex>
#include <unordered_map>

#include "drawing/assets/byte_vector.h"
#include "drawing/assets/font.h"
#include "drawing/paint/raster.h"

namespace cardlathe::paint {
namespace {

constexpr double kLargestCachedEm = 200;  // Pixels.
constexpr double kLargestGlyph = 1000;
constexpr std::size_t kCacheBytes = 16 << 20;
constexpr int kSteps = 4;  // Positions within a pixel, on each axis.

struct GlyphMask {
  int left = 0;
  int top = 0;
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> coverage;
  bool too_large = false;

  // Rows end in zeros, so that they can be added a whole vector at a time.
  int stride() const { return width + assets::kVectorBytes; }
};

GlyphMask rasterize_glyph(const Outline& outline) {
  const Box area = outline.bounds().rounded_out();
  if (area.empty()) return {};
  if (!Box{}.grown(kLargestGlyph).contains(area)) return {.too_large = true};
  const assets::Plane plane = coverage_of(outline, area);
  GlyphMask mask{static_cast<int>(area.x), static_cast<int>(area.y), plane.width, plane.height};
  mask.coverage.resize(static_cast<std::size_t>(mask.stride()) * mask.height);
  for (int y = 0; y < mask.height; ++y)
    std::copy_n(plane.rows[y], mask.width, mask.coverage.data() + y * mask.stride());
  return mask;
}

// The masks of one font at one size. A mask depends only on its key, so it makes no difference which thread
// drew it, or when.
class Strike {
 public:
  struct Key {
    unsigned glyph;
    int step_x;
    int step_y;

    std::uint64_t packed() const { return (std::uint64_t{glyph} * kSteps + step_x) * kSteps + step_y; }
  };

  // In the order of `keys`. They live as long as the strike. What it draws anew is added to `bytes`.
  std::vector<const GlyphMask*> masks(const assets::Font& font, const Matrix& em,
                                      const std::vector<Key>& keys, std::atomic<std::size_t>& bytes) {
    std::vector<const GlyphMask*> found(keys.size());
    {
      const std::shared_lock reading(mutex_);
      std::ranges::transform(keys, found.begin(), [this](const Key& key) { return find(key); });
    }
    for (std::size_t i = 0; i < keys.size(); ++i) {
      if (found[i] == nullptr) found[i] = add(font, em, keys[i], bytes);
    }
    return found;
  }

 private:
  const GlyphMask* find(const Key& key) const {
    const auto entry = masks_.find(key.packed());
    return entry == masks_.end() ? nullptr : &entry->second;
  }

  const GlyphMask* add(const assets::Font& font, const Matrix& em, const Key& key,
                       std::atomic<std::size_t>& bytes) {
    if (const std::shared_lock reading(mutex_); const GlyphMask* known = find(key)) return known;
    GlyphMask mask = rasterize_glyph(font.outline(key.glyph).transformed(
        Matrix::translate(1.0 * key.step_x / kSteps, 1.0 * key.step_y / kSteps) * em));
    bytes += mask.coverage.size() + 2 * sizeof(GlyphMask);
    const std::scoped_lock writing(mutex_);
    return &masks_.try_emplace(key.packed(), std::move(mask)).first->second;
  }

  std::shared_mutex mutex_;
  std::unordered_map<std::uint64_t, GlyphMask> masks_;
};

// All threads share it, so that more cores do not mean more glyphs to draw. When it is full, it starts again.
class GlyphCache {
 public:
  std::shared_ptr<Strike> strike(const assets::Font& font, const Matrix& em) {
    const Hash key = hash_of(font.id(), em);
    const std::scoped_lock lock(mutex_);
    if (bytes > kCacheBytes) {
      strikes_.clear();
      bytes = 0;
    }
    std::shared_ptr<Strike>& found = strikes_[key];
    if (!found) found = std::make_shared<Strike>();
    return found;
  }

  std::atomic<std::size_t> bytes = 0;

 private:
  std::mutex mutex_;
  std::unordered_map<Hash, std::shared_ptr<Strike>> strikes_;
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
  std::vector<Strike::Key> keys;
  std::vector<std::pair<int, int>> pixels;
  keys.reserve(run.glyphs.size());
  pixels.reserve(run.glyphs.size());
  for (const scene::Glyph& glyph : run.glyphs) {
    const Point at = to_device.apply(glyph.at) - Point{area.x, area.y};
    const auto [x, step_x] = quantize(at.x);
    const auto [y, step_y] = quantize(at.y);
    keys.push_back({glyph.id, step_x, step_y});
    pixels.emplace_back(x, y);
  }
  static GlyphCache cache;
  const std::shared_ptr<Strike> strike = cache.strike(*run.font, em);
  const std::vector<const GlyphMask*> masks = strike->masks(*run.font, em, keys, cache.bytes);
  if (std::ranges::any_of(masks, &GlyphMask::too_large)) return std::nullopt;
  assets::Plane plane(static_cast<int>(area.width), static_cast<int>(area.height));
  plane.rows = assets::Rows(plane.width + assets::kVectorBytes, plane.height);
  plane.rows.clear();
  for (std::size_t i = 0; i < masks.size(); ++i)
    add_mask(plane, *masks[i], pixels[i].first + masks[i]->left, pixels[i].second + masks[i]->top);
  return plane;
}

}  // namespace cardlathe::paint
