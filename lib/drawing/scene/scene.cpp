#include "drawing/scene/scene.h"

namespace cardlathe::scene {
namespace {

Box measure(const Fill& fill) { return fill.outline.bounds(); }
Box measure(const GlyphRun& run) { return run.ink; }
Box measure(const Image& image) { return image.box; }

Box measure(const Stroke& stroke) {
  const double corner = std::max(stroke.style.join == LineJoin::miter ? stroke.style.miter_limit : 1,
                                 stroke.style.cap == LineCap::square ? std::numbers::sqrt2 : 1);
  return stroke.outline.bounds().grown(corner * stroke.width / 2);
}

Box measure(const Group& group) {
  Box box = group.content_bounds();
  if (box.empty()) return {};
  if (const auto& shadow = group.shadow)
    box = box.united(box.moved({shadow->x, shadow->y}).grown(blur_reach(*shadow)));
  return group.transform.bounds(box);
}

}  // namespace

Matrix frame_between(Point from, Point to) {
  const Point along = to - from;
  return {along.x, along.y, -along.y, along.x, from.x, from.y};
}

Box Image::uncropped() const {
  const Size whole{box.width / crop.width, box.height / crop.height};
  return {box.x - crop.x * whole.width, box.y - crop.y * whole.height, whole.width, whole.height};
}

Box Group::content_bounds() const {
  Box box = bounds_of(children);
  if (clip) box = box.intersected(clip->bounds());
  if (mask) box = box.intersected(bounds_of(*mask));
  return box;
}

Item::Item(Content drawn)
    : content(std::move(drawn)),
      bounds(std::visit([](const auto& kind) { return measure(kind); }, content)) {}

Box bounds_of(const Items& items) {
  Box box;
  for (const Item& item : items) box = box.united(item.bounds);
  return box;
}

double blur_reach(const Shadow& shadow) { return std::max(shadow.blur, 0.0) * 1.5; }

}  // namespace cardlathe::scene
