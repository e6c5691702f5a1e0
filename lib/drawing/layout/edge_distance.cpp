#include "drawing/layout/edge_distance.h"

#include "drawing/assets/glyph_run.h"

namespace cardlathe::layout {
namespace {

double reach_of_box(const Box& box, const scene::Cut& cut) {
  double reach = -HUGE_VAL;
  for (const double x : {box.x, box.right()}) {
    for (const double y : {box.y, box.bottom()}) reach = std::max(reach, cut.distance_to({x, y}));
  }
  if (cut.kind != scene::Cut::Kind::path) return reach;
  // A notch or a hole may come between the corners.
  for (const scene::Polyline& contour : cut.contours) {
    for (const Point point : contour) {
      const Point nearest{std::clamp(point.x, box.x, box.right()), std::clamp(point.y, box.y, box.bottom())};
      reach = std::max(reach, nearest == point ? std::min({point.x - box.x, box.right() - point.x,
                                                           point.y - box.y, box.bottom() - point.y})
                                               : -length(nearest - point));
    }
  }
  return reach;
}

// The outlines of the legible items that lie in `ink`.
void trace(const scene::Items& items, bool is_legible, const Matrix& to_face, const Box& ink, Outline& all) {
  for (const scene::Item& item : items) {
    const Box bounds = to_face.bounds(item.bounds);
    if (bounds.intersected(ink).empty()) continue;
    const bool legible = is_legible || item.is_legible;
    if (const auto* group = std::get_if<scene::Group>(&item.content)) {
      trace(group->children, legible, to_face * group->transform, ink, all);
    } else if (!legible) {
      continue;
    } else if (const auto* run = std::get_if<scene::GlyphRun>(&item.content)) {
      all.append(assets::outline_of(*run), to_face);
    } else if (const auto* fill = std::get_if<scene::Fill>(&item.content)) {
      all.append(fill->outline, to_face);
    } else if (const auto* stroke = std::get_if<scene::Stroke>(&item.content)) {
      all.append(stroke->outline, to_face);
    } else {
      all.append(Outline::rectangle(item.bounds), to_face);
    }
  }
}

}  // namespace

double reach_past_edge(const Box& ink, const scene::Items& items, const scene::Cut& cut, double of_interest) {
  const double of_box = reach_of_box(ink, cut);
  if (cut.is_whole() || of_box <= of_interest) return of_box;
  // The corners of a box are often empty, as when words follow the rim of a round token.
  Outline drawn;
  trace(items, false, {}, ink, drawn);
  double reach = -HUGE_VAL;
  drawn.for_each([&](Outline::Verb verb, const Point* points) {
    if (verb == Outline::Verb::close) return;
    const Point end = points[Outline::point_count(verb) - 1];
    if (ink.grown(1e-3).contains({end.x, end.y, 0, 0})) reach = std::max(reach, cut.distance_to(end));
  });
  return reach;
}

}  // namespace cardlathe::layout
