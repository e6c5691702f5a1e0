#include "drawing/paint/item_hash.h"

#include "drawing/assets/font.h"
#include "drawing/assets/picture.h"

namespace cardlathe::paint {
namespace {

// Each kind is taken apart by a structured binding, so that a new member does not compile until it is here.
class ItemHasher {
 public:
  Hash finish() const { return hasher_.finish(); }

  void add(const scene::Item& item) {
    hasher_.add(item.content.index(), item.bounds);
    std::visit([this](const auto& kind) { this->add(kind); }, item.content);
  }

 private:
  template <class T>
  void add_plain(const std::vector<T>& values) {
    hasher_.add(std::string_view(reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T)));
  }

  template <class T>
  void add(const std::optional<T>& value) {
    hasher_.add(value.has_value());
    if (value) add(*value);
  }

  void add(const Outline& outline) {
    add_plain(outline.verbs());
    add_plain(outline.points());
  }

  void add(const Shadow& shadow) {
    const auto& [color, x, y, blur] = shadow;
    hasher_.add(color, x, y, blur);
  }

  void add_paint(const scene::Paint& paint) {
    hasher_.add(paint.index());
    if (const auto* color = std::get_if<Color>(&paint)) {
      hasher_.add(*color);
      return;
    }
    const auto& [radial, frame, stops, focus] = std::get<scene::Gradient>(paint);
    hasher_.add(radial, frame, focus, stops.size());
    for (const auto& [offset, color] : stops) hasher_.add(offset, color);
  }

  void add(const scene::Items& items) {
    hasher_.add(items.size());
    for (const scene::Item& item : items) add(item);
  }

  void add(const scene::Fill& fill) {
    const auto& [outline, paint, rule, snap, rim] = fill;
    add(outline);
    add_paint(paint);
    hasher_.add(rule, snap, rim);
  }

  void add(const scene::Stroke& stroke) {
    const auto& [outline, paint, width, dash, style] = stroke;
    const auto& [cap, join, miter_limit, gap, dash_offset] = style;
    add(outline);
    add_paint(paint);
    hasher_.add(width, dash, cap, join, miter_limit, gap.value_or(dash), dash_offset);
  }

  void add(const scene::GlyphRun& run) {
    const auto& [font, em, glyphs, paint, ink, text, clusters, right_to_left] = run;
    hasher_.add(font->id(), em, glyphs.size());
    for (const auto& [id, at] : glyphs) hasher_.add(id, at);
    add_paint(paint);
  }

  void add(const scene::Image& image) {
    const auto& [picture, box, crop, tint, scaling] = image;
    hasher_.add(picture->resource->hash(), box, crop, tint.color, tint.mode, scaling);
  }

  void add(const scene::Group& group) {
    const auto& [children, transform, clip, mask, shadow, opacity, blend, clip_rule] = group;
    add(children);
    add(clip);
    add(mask);
    add(shadow);
    hasher_.add(transform, opacity, blend, clip_rule);
  }

  Hasher hasher_;
};

}  // namespace

Hash hash_item(const scene::Item& item) {
  ItemHasher hasher;
  hasher.add(item);
  return hasher.finish();
}

}  // namespace cardlathe::paint
