#include "drawing/svg/rewrite/rewrite.h"

#include "base/path_data.h"
#include "drawing/svg/tree/geometry.h"

namespace cardlathe::svg {
namespace {

// By its control points, which is near enough for the sign.
bool runs_clockwise(const Outline& outline) {
  double area = 0;
  Point start;
  Point last;
  outline.for_each([&](Outline::Verb verb, const Point* points) {
    if (verb == Outline::Verb::move) start = last = points[0];
    for (int i = 0; i < Outline::point_count(verb); last = points[i++])
      area += (last.x - start.x) * (points[i].y - start.y) - (last.y - start.y) * (points[i].x - start.x);
  });
  return area >= 0;
}

}  // namespace

std::size_t rewrite_clip_path(Element clip, const Styles& styles) {
  const auto holds_group = [&](const Element& child) {
    return is_a(is_a(child, "use") ? styles.target(link_of(child).value()) : child, "g");
  };
  const bool grouped = !clip.find_child(holds_group).empty();
  if (!grouped && elements_of(clip).size() <= 2) return 0;
  Shapes shapes = shapes_in(clip, styles);
  std::erase_if(shapes.all, [&](const PlacedShape& shape) {
    return styles.inherited(shape.element, "visibility") == "hidden";
  });
  // The rule matters only to a shape that can have holes.
  const auto is_even_odd = [&](const PlacedShape& shape) {
    return styles.inherited(shape.element, "clip-rule") == "evenodd" &&
           (shapes.all.size() == 1 || std::ranges::count(shape.outline.verbs(), Outline::Verb::move) > 1);
  };
  const auto clockwise = std::ranges::count_if(shapes.all, runs_clockwise, &PlacedShape::outline);
  const bool even_odd = std::ranges::any_of(shapes.all, is_even_odd);
  const bool mixed = clockwise > 0 && clockwise < std::ssize(shapes.all) && !even_odd;
  if (!shapes.complete || !(grouped || mixed)) return shapes.work;
  Outline joined;
  for (const PlacedShape& shape : shapes.all)
    joined.append(runs_clockwise(shape.outline) ? shape.outline : reversed(shape.outline));
  // Others may refer to what it held.
  Element kept = clip.parent().insert_child_after("defs", clip);
  while (const Element child = clip.first_child()) kept.append_move(child);
  with_attributes(
      clip.append_child("path"),
      {{"d", to_path_data(joined)}, {"style", even_odd ? "clip-rule:evenodd" : "clip-rule:nonzero"}});
  return shapes.work;
}

}  // namespace cardlathe::svg
