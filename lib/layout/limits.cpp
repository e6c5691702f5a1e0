#include "layout/limits.h"

#include <fmt/core.h>

#include <array>

namespace cardlathe::layout {
namespace {

// Every comparison is written so that NaN fails it.
struct Checker {
  Matrix to_mm;
  int shadows = 0;

  Status check(Point point) const {
    const Point mm = to_mm.apply(point);
    if (std::abs(mm.x) <= kMaxDistanceMm && std::abs(mm.y) <= kMaxDistanceMm) return Done{};
    return Failure{
        fmt::format("it reaches past the distance limit of {} metres from the card", kMaxDistanceMm / 1000)};
  }
  Status check_all(const auto& things) const {
    for (const auto& thing : things) {
      if (Status status = check(thing); !status) return status;
    }
    return Done{};
  }
  Status check(const Box& box) const {
    return check_all(std::array<Point, 4>{
        {{box.x, box.y}, {box.right(), box.y}, {box.x, box.bottom()}, {box.right(), box.bottom()}}});
  }

  Status check(const scene::Item& item) const {
    const Status content = std::visit([this](const auto& kind) { return this->check(kind); }, item.content);
    return content ? check(item.bounds) : content;
  }
  Status check(const scene::Fill& fill) const { return check_all(fill.outline.points()); }
  Status check(const scene::Glyph& glyph) const { return check(glyph.at); }
  Status check(const scene::GlyphRun& run) const {
    const Status em = check(run.em.bounds({-1, -1, 2, 2}));
    return em ? check_all(run.glyphs) : em;
  }
  Status check(const scene::Image& image) const { return check(image.uncropped()); }
  Status check(const scene::StoredImage& image) const { return check(image.box); }

  Status check(const scene::Stroke& stroke) const {
    const std::vector<Point>& points = stroke.outline.points();
    if (stroke.dash > 0) {
      double length = 0;
      for (std::size_t i = 1; i < points.size(); ++i)
        length += std::hypot(points[i].x - points[i - 1].x, points[i].y - points[i - 1].y);
      if (!(length / stroke.dash <= kMaxDashes))
        return Failure{fmt::format("its outline passes the limit of {} dashes", kMaxDashes)};
    }
    return check_all(points);
  }

  Status check(const scene::Group& group) const {
    const Checker inner{to_mm * group.transform, shadows + (group.shadow ? 1 : 0)};
    if (inner.shadows > kMaxShadowDepth)
      return Failure{fmt::format("its shadows nest deeper than the limit of {}", kMaxShadowDepth)};
    const Size stretch = inner.to_mm.stretch();
    if (group.shadow && !(group.shadow->blur * std::max(stretch.width, stretch.height) <= kMaxBlurMm)) {
      return Failure{fmt::format("its shadow passes the blur limit of {} mm", kMaxBlurMm)};
    }
    Status status = inner.check_all(group.children);
    if (status && group.mask) status = inner.check_all(*group.mask);
    if (status && group.clip) status = inner.check_all(group.clip->points());
    return status;
  }
};

}  // namespace

Status check_limits(const scene::Items& items, const Matrix& to_mm) {
  return Checker{to_mm}.check_all(items);
}

}  // namespace cardlathe::layout
