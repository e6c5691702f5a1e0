#include "output/print/bleed.h"

#include <cstring>
#include <utility>

#include "drawing/paint/composite.h"
#include "drawing/scene/opacity.h"
#include "drawing/scene/transform.h"
#include "output/print/rim.h"

namespace cardlathe::print {
namespace {

// Readers smooth the edge of each shape on its own, so shapes that only meet show a hairline. Mirrored art
// reaches this far beneath the real art.
constexpr double kOverlap = 0.2;

// The pixels along one axis that the drawing covers wholly.
struct Stretch {
  Stretch(double from, double to, int pixels)
      : first(std::clamp(static_cast<int>(std::ceil(from - 1e-3)), 0, pixels - 1)),
        count(std::clamp(static_cast<int>(std::floor(to + 1e-3)), first + 1, pixels) - first) {}

  bool holds(int pixel) const { return pixel >= first && pixel < first + count; }

  // Back and forth, since a tiny card may be narrower than its bleed.
  int source_of(int pixel) const {
    const int phase = ((pixel - first) % (2 * count) + 2 * count) % (2 * count);
    return first + (phase < count ? phase : 2 * count - 1 - phase);
  }

  int first;
  int count;
};

// The bitmap holds the face's rows from `top`, and among them all that its own are mirrored from.
void mirror_around(assets::Bitmap& bitmap, int top, const Stretch& across, const Stretch& down) {
  std::vector<std::pair<int, int>> copies;  // The same in each row.
  for (int x = 0; x < bitmap.width; ++x) {
    if (!across.holds(x)) copies.emplace_back(x, across.source_of(x));
  }
  for (int y = 0; y < bitmap.height; ++y) {
    if (!down.holds(top + y)) continue;
    std::uint32_t* row = bitmap.row(y);
    for (const auto& [to, from] : copies) row[to] = row[from];
  }
  for (int y = 0; y < bitmap.height; ++y) {
    if (down.holds(top + y)) continue;
    std::memcpy(bitmap.row(y), bitmap.row(down.source_of(top + y) - top),
                sizeof(std::uint32_t) * bitmap.width);
  }
}

// Whether the item is a thing on the ground rather than a part of it. A picture that stops short of the edge
// is as likely as not an icon.
bool stands_on_ground(const scene::Item& item, const Matrix& to_face, const Box& inked) {
  return item.is_legible || (std::holds_alternative<scene::Image>(item.content) &&
                             inked.grown(-kOverlap).contains(to_face.bounds(item.bounds)));
}

void keep_ground(scene::Items& items, const Matrix& to_face, const Box& inked) {
  std::erase_if(items, [&](const scene::Item& item) { return stands_on_ground(item, to_face, inked); });
  for (scene::Item& item : items) {
    auto* group = std::get_if<scene::Group>(&item.content);
    if (group == nullptr) continue;
    keep_ground(group->children, to_face * group->transform, inked);
    if (group->mask) keep_ground(*group->mask, to_face * group->transform, inked);
  }
}

scene::Items ground_of(scene::Items items, const Box& inked) {
  keep_ground(items, {}, inked);
  return items;
}

// Whether a mirror at the edge of `inked` would show more than the ground within `depth`.
bool would_repeat_things(scene::Items& items, const Box& inked, double depth) {
  bool found = false;
  scene::visit_items(items, [&](scene::Item& item, const Matrix& to_face) {
    found = found || (!item.bounds.empty() && stands_on_ground(item, to_face, inked) &&
                      !inked.grown(-depth - kOverlap).contains(to_face.bounds(item.bounds)));
  });
  return found;
}

void copy_within(const assets::Bitmap& from, assets::Bitmap& to, int top, const Stretch& across,
                 const Stretch& down) {
  for (int y = 0; y < to.height; ++y) {
    if (down.holds(top + y)) std::copy_n(from.row(y) + across.first, across.count, to.row(y) + across.first);
  }
}

// A copy of the items that may show within `area`.
scene::Items items_within(const scene::Items& items, const Box& area) {
  scene::Items kept;
  for (const scene::Item& item : items) {
    if (item.bounds.intersected(area).empty()) continue;
    const auto* group = std::get_if<scene::Group>(&item.content);
    if (group == nullptr || group->shadow || group->clip || group->mask ||
        group->transform.determinant() == 0) {
      kept.push_back(item);
    } else {
      kept.emplace_back(
          scene::Group{.children = items_within(group->children, group->transform.inverse().bounds(area)),
                       .transform = group->transform,
                       .opacity = group->opacity,
                       .blend = group->blend});
    }
  }
  return kept;
}

// Whether something translucent reaches the edge with nothing solid beneath it, so that an overlap would
// show.
bool is_sheer_at_edge(scene::Items& items, const Box& inked) {
  std::optional<bool> sheer;
  scene::visit_items(items, [&](scene::Item& item, const Matrix& to_face) {
    const Box reach = to_face.bounds(item.bounds);
    if (sheer || reach.empty() || inked.grown(-kOverlap).contains(reach)) return;
    const auto* fill = std::get_if<scene::Fill>(&item.content);
    const auto* group = std::get_if<scene::Group>(&item.content);
    if ((fill != nullptr && !scene::is_opaque(fill->paint)) ||
        (group != nullptr && (group->opacity < 1 || group->blend != Blend::normal || group->mask))) {
      sheer = true;
    } else if (group == nullptr && reach.grown(1e-3).contains(inked)) {
      sheer = false;
    }
  });
  return sheer.value_or(false);
}

// Along one axis: the part of the drawing that is shown before (-1), within (0) or after it (1), and how.
struct Band {
  double from;
  double to;
  double scale = 1;
  double shift = 0;
};

Band band(int side, double from, double to, double depth, double overlap) {
  if (side < 0) return {from, from + depth + 2 * overlap, -1, 2 * from + overlap};
  if (side > 0) return {to - depth - 2 * overlap, to, -1, 2 * to - overlap};
  return {from, to};
}

// Afterwards nothing is drawn further than `wanted` from the cut.
void extend_past_cut(scene::Face& face, double drawn, double wanted) {
  const std::shared_ptr<const Rim> rim = rim_of(*face.cut, drawn, wanted);
  scene::Group mirrored{.clip = rim->ring};
  const scene::Items ground =
      rim->facets.empty() ? scene::Items() : ground_of(face.items, rim->kept.bounds());
  for (const Facet& facet : rim->facets) {
    scene::Items items = items_within(ground, facet.source.bounds());
    if (items.empty()) continue;
    mirrored.children.emplace_back(
        scene::Group{.children = std::move(items), .transform = facet.transform, .clip = facet.source});
  }
  scene::Group kept{.children = std::exchange(face.items, {}), .clip = rim->kept};
  if (!mirrored.children.empty()) face.items.emplace_back(std::move(mirrored));
  face.items.emplace_back(std::move(kept));
}

}  // namespace

BledFace::BledFace(scene::Face face, double drawn, Size whole, double dpi)
    : face_(std::move(face)), pixels_(paint::pixel_size(whole, dpi)) {
  if (whole == face_.size) return;
  const Point corner{(whole.width - face_.size.width) / 2, (whole.height - face_.size.height) / 2};
  const Box inked = Box::of(face_.size).moved(corner).grown(drawn);
  const bool shaped = face_.cut && face_.cut->is_shaped();
  const double wanted = std::max({corner.x, corner.y, 0.0});
  if (shaped) extend_past_cut(face_, drawn, wanted);
  face_.cut = shaped ? rim_of(*face_.cut, drawn, wanted)->outer : nullptr;
  face_ = scene::reframed(std::move(face_), whole, Matrix::translate(corner.x, corner.y));
  const double depth = std::max(inked.x, inked.y);
  if (shaped || depth <= 0) return;
  drawn_ = paint::to_pixels(face_, pixels_).bounds(inked);
  if (!would_repeat_things(face_.items, inked, depth)) return;
  ground_ = face_;
  keep_ground(ground_->items, {}, inked);
}

std::vector<paint::Band> BledFace::bands() const {
  // Mirrored rows stay in one band with those that they come from.
  const double margin = drawn_ ? 2 * (std::ceil(std::max(drawn_->y, 0.0)) + 1) : 0;
  std::vector<paint::Band> bands = paint::split_into_bands(face_, pixels_, margin);
  for (paint::Band& band : bands) band.key = with_additions(band.key, band.area);
  return bands;
}

Hash BledFace::key_of(const Box& area) const {
  return with_additions(paint::key_of(face_, paint::band_at(face_, pixels_, area)), area);
}

Hash BledFace::with_additions(const Hash& key, const Box& area) const {
  if (!drawn_ && !guides_) return key;
  return hash_of(key, drawn_.value_or(Box()),
                 ground_ ? paint::key_of(*ground_, paint::band_at(*ground_, pixels_, area)) : key,
                 guides_ ? guides_->key_of(area) : Hash());
}

Result<assets::Bitmap> BledFace::paint(const Box& area, assets::DecodeErrors& decode_errors) const {
  Result<assets::Bitmap> bitmap =
      paint::paint_band(face_, paint::band_at(face_, pixels_, area), decode_errors);
  if (!bitmap) return bitmap;
  if (const Status mirrored = mirror(*bitmap, area, decode_errors); !mirrored) return mirrored.error();
  if (!guides_) return bitmap;
  Result<assets::Bitmap> guides = guides_->paint(area, decode_errors);
  if (!guides) return guides;
  paint::draw_over(*bitmap, *guides);
  return bitmap;
}

Status BledFace::paint_strips(const Box& area, assets::DecodeErrors& decode_errors,
                              const paint::TakeStrip& take) const {
  if (!drawn_ && !guides_)
    return paint::paint_band(face_, paint::band_at(face_, pixels_, area), decode_errors, take);
  const Result<assets::Bitmap> bitmap = paint(area, decode_errors);
  if (!bitmap) return bitmap.error();
  take(*bitmap);
  return Done{};
}

Status BledFace::mirror(assets::Bitmap& bitmap, const Box& area, assets::DecodeErrors& decode_errors) const {
  if (!drawn_) return Done{};
  const Stretch across(drawn_->x, drawn_->right(), static_cast<int>(pixels_.width));
  const Stretch down(drawn_->y, drawn_->bottom(), static_cast<int>(pixels_.height));
  const auto top = static_cast<int>(area.y);
  if (!ground_) {
    mirror_around(bitmap, top, across, down);
    return Done{};
  }
  Result<assets::Bitmap> ground =
      paint::paint_band(*ground_, paint::band_at(*ground_, pixels_, area), decode_errors);
  if (!ground) return ground.error();
  mirror_around(*ground, top, across, down);
  copy_within(bitmap, *ground, top, across, down);
  bitmap = std::move(*ground);
  return Done{};
}

void mirror_edges(scene::Face& face, double drawn, double wanted) {
  if (face.cut && face.cut->is_shaped()) return extend_past_cut(face, drawn, wanted);
  if (wanted <= drawn) return;
  const Box inked = Box::of(face.size).grown(drawn);
  const double overlap = is_sheer_at_edge(face.items, inked) ? 0 : kOverlap;
  const scene::Items ground = ground_of(face.items, inked);
  scene::Items all;
  for (const int down : {-1, 1, 0}) {
    for (const int across : {-1, 1, 0}) {
      const Band x = band(across, inked.x, inked.right(), wanted - drawn, overlap);
      const Band y = band(down, inked.y, inked.bottom(), wanted - drawn, overlap);
      const Box source = Box::between(x.from, y.from, x.to, y.to).intersected(inked);
      const bool mirrored = across != 0 || down != 0;
      scene::Items items = mirrored ? items_within(ground, source) : std::exchange(face.items, {});
      all.emplace_back(scene::Group{.children = std::move(items),
                                    .transform = {x.scale, 0, 0, y.scale, x.shift, y.shift},
                                    .clip = Outline::rectangle(source)});
    }
  }
  face.items = std::move(all);
}

}  // namespace cardlathe::print
