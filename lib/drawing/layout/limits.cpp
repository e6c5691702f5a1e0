#include "drawing/layout/limits.h"

#include <fmt/format.h>

#include <array>
#include "drawing/assets/picture.h"

namespace cardlathe::layout {

// Every comparison is written so that NaN fails it.
struct FaceLimits::Checker {
  const FaceLimits& limits;
  Spent& spent;
  std::unordered_set<Hash>& new_pictures;
  Matrix to_mm;
  int shadows = 0;
  double layers = 0;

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
  static Status check(const scene::Paint& paint) {
    const auto* gradient = std::get_if<scene::Gradient>(&paint);
    if (gradient == nullptr || gradient->stops.size() <= kMaxGradientStops) return Done{};
    return Failure{fmt::format("its gradient passes the limit of {} stops", kMaxGradientStops)};
  }
  Status check(const scene::Fill& fill) const {
    const Status paint = check(fill.paint);
    return paint ? check_all(fill.outline.points()) : paint;
  }
  Status check(const scene::Glyph& glyph) const { return check(glyph.at); }
  Status check(const scene::GlyphRun& run) const {
    if (Status paint = check(run.paint); !paint) return paint;
    const Status em = check(run.em.bounds({-1, -1, 2, 2}));
    return em ? check_all(run.glyphs) : em;
  }
  // A picture is decoded again for each size and crop.
  Status check(const scene::Image& image) const {
    const assets::PictureInfo& info = *image.picture->info;
    const Hash key = hash_of(image.picture->resource->hash(), (to_mm * Matrix::onto(image.box)).stretch(),
                             image.crop, image.tint.color);
    if (info.format != assets::PictureFormat::svg && !limits.scaled_pictures_.contains(key) &&
        new_pictures.insert(key).second)
      spent.pixels += info.stored.width * info.stored.height;
    if (spent.pixels <= kMaxDecodedPixels) return check(image.uncropped());
    return Failure{
        fmt::format("the face's pictures pass the limit of {} megapixels", kMaxDecodedPixels / 1e6)};
  }

  Status check(const scene::Stroke& stroke) const {
    const std::vector<Point>& points = stroke.outline.points();
    if (stroke.dash > 0) {
      double length = 0;
      for (std::size_t i = 1; i < points.size(); ++i)
        length += std::hypot(points[i].x - points[i - 1].x, points[i].y - points[i - 1].y);
      if (!(length / stroke.dash <= kMaxDashes))
        return Failure{fmt::format("its outline passes the limit of {} dashes", kMaxDashes)};
    }
    const Box inked = stroke.outline.bounds().grown(stroke.width / 2);
    spent.overlaps += std::pow(static_cast<double>(points.size()) * stroke.width, 2) /
                      std::max(inked.width * inked.height, 1e-200);
    if (spent.overlaps > kMaxStrokeOverlaps)
      return Failure{fmt::format(
          "its stroke is so wide for its detail that the face passes the limit of {} million overlaps",
          kMaxStrokeOverlaps / 1e6)};
    const Status paint = check(stroke.paint);
    return paint ? check_all(points) : paint;
  }

  Status check(const scene::Group& group) const {
    Checker inner{limits, spent, new_pictures, to_mm * group.transform, shadows + (group.shadow ? 1 : 0),
                  layers};
    if (const int own = (group.mask ? 2 : 0) + (group.opacity < 1 || group.blend != Blend::normal ? 1 : 0);
        own > 0) {
      const Box area = inner.to_mm.bounds(group.content_bounds()).intersected(limits.face_);
      inner.layers +=
          area.empty() ? 0 : own * area.width * area.height / (limits.face_.width * limits.face_.height);
    }
    if (inner.layers > kMaxLayerAreas + 1e-6)
      return Failure{
          fmt::format("its nested opacities, blends and masks pass the limit of {} times the face's area",
                      kMaxLayerAreas)};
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

Status FaceLimits::admit(const scene::Items& items) {
  Spent spent = spent_;
  std::unordered_set<Hash> new_pictures;
  Status status = Checker{*this, spent, new_pictures, to_mm_}.check_all(items);
  if (!status) return status;
  spent_ = spent;
  scaled_pictures_.merge(new_pictures);
  return status;
}

}  // namespace cardlathe::layout
