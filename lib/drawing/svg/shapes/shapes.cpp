#include "drawing/svg/shapes/shapes.h"

#include "base/path_data.h"
#include "base/strings.h"
#include "drawing/scene/opacity.h"
#include "drawing/svg/guard/guard.h"
#include "drawing/svg/guard/unseen.h"
#include "drawing/svg/shapes/gradients.h"
#include "drawing/svg/tree/geometry.h"

namespace cardlathe::svg {
namespace {

// In sides of the page. Cairo's coordinates are in fixed point.
constexpr double kFurthestReach = 100;

// Where an element is drawn.
struct Place {
  Inherited inherited;
  Matrix to_page;  // To fractions of it.
  Size viewport;
  int depth = 0;
};

bool is_near(const Box& box, const Matrix& to_page) {
  return Box{0, 0, 1, 1}.grown(kFurthestReach).contains(to_page.bounds(box));
}

bool has_any(const Element& element, std::initializer_list<const char*> names) {
  return std::ranges::any_of(names, [&](const char* name) { return !element.attribute(name).empty(); });
}

std::optional<double> length_of(const Element& element, const char* name, double whole, double fallback = 0) {
  const pugi::xml_attribute attribute = element.attribute(name);
  return attribute.empty() ? fallback : exact_length(attribute.value(), whole);
}

// Its `x`, `y`, `width` and `height`, which is the whole viewport unless it says otherwise.
std::optional<Box> box_of(const Element& element, Size viewport) {
  const auto x = length_of(element, "x", viewport.width);
  const auto y = length_of(element, "y", viewport.height);
  const auto width = length_of(element, "width", viewport.width, viewport.width);
  const auto height = length_of(element, "height", viewport.height, viewport.height);
  return x && y && width > 0 && height > 0 ? std::optional(Box{*x, *y, *width, *height}) : std::nullopt;
}

// From a view box onto `box`, as `preserveAspectRatio` asks.
std::optional<Matrix> fit_view(const Box& view, const Box& box, std::string_view how) {
  if (how == "none") return Matrix::onto(box) * Matrix::onto(view).inverse();
  const auto share = [&](std::size_t at) -> std::optional<double> {
    const std::string_view word = how.substr(at, 3);
    return word == "Min" ? 0 : word == "Mid" ? 0.5 : word == "Max" ? std::optional(1.0) : std::nullopt;
  };
  if (how.size() < 8 || how[0] != 'x' || how[4] != 'Y' || !share(1) || !share(5)) return std::nullopt;
  const std::string_view mode = how.substr(8);
  if (!mode.empty() && mode != " meet" && mode != " slice") return std::nullopt;
  const auto [meet, slice] = std::minmax({box.width / view.width, box.height / view.height});
  const double scale = mode == " slice" ? slice : meet;
  return Matrix::translate(box.x + *share(1) * (box.width - view.width * scale),
                           box.y + *share(5) * (box.height - view.height * scale)) *
         Matrix::scale(scale, scale) * Matrix::translate(-view.x, -view.y);
}

// Nothing for another element, or if its geometry is malformed.
std::optional<Outline> exact_shape(const Element& element, Size viewport) {
  const std::string_view name = local_name(element.name());
  if (name == "path") {
    Result<Outline> outline = parse_path_data(element.attribute("d").value());
    return outline ? std::optional(std::move(*outline)) : std::nullopt;
  }
  const auto are_lengths = [&](std::initializer_list<const char*> names, double least) {
    return std::ranges::all_of(names, [&](const char* key) { return length_of(element, key, 1) >= least; });
  };
  const auto are_places = [&](std::initializer_list<const char*> names) {
    return are_lengths(names, -HUGE_VAL);
  };
  bool sound = false;
  if (name == "polygon" || name == "polyline") {
    const auto numbers = parse_numbers(element.attribute("points").value());
    sound = numbers && numbers->size() % 2 == 0 && numbers->size() != 2;
  }
  if (name == "line") sound = are_places({"x1", "y1", "x2", "y2"});
  if (name == "rect") sound = are_places({"x", "y"}) && are_lengths({"width", "height", "rx", "ry"}, 0);
  if (name == "circle") sound = are_places({"cx", "cy"}) && are_lengths({"r"}, 0);
  if (name == "ellipse")
    sound = are_places({"cx", "cy"}) && are_lengths({"rx", "ry"}, 0) && has_any(element, {"rx"}) &&
            has_any(element, {"ry"});
  if (!sound) return std::nullopt;
  Outline outline = shape_of(element, viewport);
  // Without an area, these are not even stroked.
  const bool has_sides = name == "rect" || name == "circle" || name == "ellipse";
  return has_sides && outline.bounds().empty() ? Outline() : std::move(outline);
}

// Its width, if it hides all of its outline's edge. A cut corner would not, nor would an open end.
double rim_of(const scene::Stroke& stroke) {
  const std::vector<Outline::Verb>& verbs = stroke.outline.verbs();
  const bool closed =
      std::ranges::count(verbs, Outline::Verb::move) == std::ranges::count(verbs, Outline::Verb::close);
  const bool whole = closed && stroke.dash == 0 && stroke.style.join == scene::LineJoin::round;
  return whole && scene::is_opaque(stroke.paint) ? stroke.width : 0;
}

// These act wherever they stand.
bool acts_from_afar(const Element& element) {
  const std::string_view name = local_name(element.name());
  if (name == "style")
    return has_any(element, {"media"}) ||
           std::string_view(element.attribute("type").as_string("text/css")) != "text/css";
  return name.starts_with("animate") || name == "set" || name == "include";
}

// Each call gives false as soon as it meets what the scene cannot say.
class Converter {
 public:
  Converter(const Styles& styles, Color tint) : reader_(styles, tint), gradients_(reader_) {}

  std::optional<SceneShapes> convert(const Element& root) {
    const Size size = natural_size(root);
    SceneShapes shapes;
    if (!add(root, {.to_page = Matrix::onto(Box::of(size)).inverse(), .viewport = size}, shapes.items))
      return std::nullopt;
    shapes.bytes = bytes_;
    shapes.uses_tint = reader_.used_tint();
    return shapes;
  }

 private:
  // `use` is what shows the element, if it is a `symbol`.
  bool add(const Element& element, const Place& outer, scene::Items& items, const Element& use = {}) {
    std::optional<Properties> own = reader_.read(element, outer.inherited);
    if (!own || !own->displayed) return use.empty() && reader_.styles().own(element, "display") == "none";
    const std::string_view name = local_name(element.name());
    const bool is_view = name == "svg" || !use.empty();
    if (outer.depth == kMaxSvgDepth || (is_view && (has_any(element, {"transform"}) || !own->clip.empty())))
      return false;
    if (name == "use" && !shift(element, outer.viewport, own->transform)) return false;
    Place place{*own, outer.to_page * own->transform, outer.viewport, outer.depth + 1};
    scene::Group group{.transform = own->transform, .opacity = own->opacity};
    if (!own->clip.empty() && !set_clip(own->clip, place, group)) return false;
    const bool is_container = is_view || name == "g" || name == "a" || name == "switch" || name == "use";
    // A shape with one paint needs no layer to fade it.
    if (!is_container &&
        (own->fill.kind == PaintChoice::Kind::none || own->stroke.kind == PaintChoice::Kind::none)) {
      place.inherited.fill.opacity *= group.opacity;
      place.inherited.stroke.opacity *= std::exchange(group.opacity, 1);
    }
    const bool wraps = group.clip || group.opacity < 1 || group.transform != Matrix();
    scene::Items& inner = wraps ? group.children : items;
    const bool added = is_view         ? add_view(element, use, own->overflows, place, inner)
                       : name == "use" ? add_used(element, place, inner)
                       : is_container  ? add_children(element, place, inner)
                                       : add_shape(element, place, inner);
    if (!group.children.empty()) keep(std::move(group), items);
    return added;
  }

  void keep(scene::Item::Content content, scene::Items& items) {
    bytes_ += sizeof(scene::Item);
    items.emplace_back(std::move(content));
  }

  static bool shift(const Element& use, Size viewport, Matrix& transform) {
    const std::optional<Box> box = box_of(use, viewport);
    if (box) transform = transform * Matrix::translate(box->x, box->y);
    return box.has_value();
  }

  bool add_children(const Element& parent, const Place& place, scene::Items& items) {
    const bool only_first = is_a(parent, "switch");
    for (Element child = parent.first_child(); !child.empty(); child = child.next_sibling()) {
      if (!reader_.spend(sizeof child)) return false;
      if (child.type() != pugi::node_element) continue;
      const bool drawn = !is_definition(child) && !is_note(child) && !is_a(child, "style");
      if (only_first) return drawn && add(child, place, items);
      if (drawn && !add(child, place, items)) return false;
    }
    return true;
  }

  bool add_used(const Element& use, const Place& place, scene::Items& items) {
    const Element used = reader_.styles().target(link_of(use).value());
    if (used.empty() || is_a(used, "svg")) return false;
    if (!is_a(used, "symbol")) return add(used, place, items);
    return !has_any(used, {"x", "y", "width", "height"}) && add(used, place, items, use);
  }

  // An `svg`, or the `symbol` that `use` shows.
  bool add_view(const Element& element, const Element& use, bool overflows, Place place,
                scene::Items& items) {
    const bool is_root = place.depth == 1;
    std::optional<Box> box =
        is_root ? Box::of(place.viewport) : box_of(use.empty() ? element : use, place.viewport);
    if (!box) return false;
    if (!use.empty()) box = Box::of(box->size());
    const std::optional<Box> view = view_box_of(element);
    if (has_any(element, {"viewBox"}) && (!view || !parse_numbers(element.attribute("viewBox").value())))
      return false;
    const std::optional<Matrix> fit =
        view ? fit_view(*view, *box, element.attribute("preserveAspectRatio").as_string("xMidYMid"))
             : Matrix::translate(box->x, box->y);
    if (!fit || !is_near(*box, place.to_page)) return false;
    scene::Group group{.transform = *fit};
    if (!is_root && !overflows) group.clip = Outline::rectangle(fit->inverse().bounds(*box));
    place.to_page = place.to_page * *fit;
    place.viewport = view.value_or(*box).size();
    const bool added = add_children(element, place, group.children);
    keep(std::move(group), items);
    return added;
  }

  // The scene's clip is one outline: that of the only shape in the `clipPath`, or of the one that it uses.
  bool set_clip(const Element& clip, const Place& place, scene::Group& group) {
    if (!is_a(clip, "clipPath") ||
        std::string_view(clip.attribute("clipPathUnits").as_string("userSpaceOnUse")) != "userSpaceOnUse")
      return false;
    std::vector<Element> steps = {clip};
    for (const Element& child : clip.children()) {
      if (!reader_.spend(sizeof child)) return false;
      if (child.type() == pugi::node_element && !is_note(child)) steps.push_back(child);
    }
    if (steps.size() != 2) return false;
    if (is_a(steps.back(), "use")) steps.push_back(reader_.styles().target(link_of(steps.back()).value()));
    std::optional<Properties> own = reader_.read_in_place(clip.parent());
    Matrix transform;
    for (const Element& step : steps) {
      own = own ? reader_.read(step, *own) : std::nullopt;
      if (!own || !own->displayed || !own->visible || !own->clip.empty()) return false;
      transform = transform * own->transform;
      if (is_a(step, "use") && !shift(step, place.viewport, transform)) return false;
    }
    const std::optional<Outline> outline = exact_shape(steps.back(), place.viewport);
    if (!outline || !spend(*outline)) return false;
    group.clip = outline->transformed(transform);
    group.clip_rule = own->clip_rule;
    return is_near(group.clip->bounds(), place.to_page);
  }

  bool spend(const Outline& outline) {
    const std::size_t bytes = outline.points().capacity() * sizeof(Point);
    bytes_ += bytes;
    return reader_.spend(bytes);
  }

  std::optional<scene::Paint> paint_of(const PaintChoice& choice, const Outline& outline,
                                       const Place& place) {
    if (choice.kind == PaintChoice::Kind::server) return gradients_.paint(choice, outline, place.viewport);
    return reader_.color_of(choice, place.inherited);
  }

  bool add_shape(const Element& element, const Place& place, scene::Items& items) {
    std::optional<Outline> outline = exact_shape(element, place.viewport);
    const Inherited& look = place.inherited;
    if (!outline || outline->empty() || !look.visible) return outline.has_value();
    const bool filled = look.fill.kind != PaintChoice::Kind::none && !is_a(element, "line");
    const bool stroked = look.stroke.kind != PaintChoice::Kind::none && look.stroke_width > 0;
    const auto add_paint = [&](bool is_stroke, bool is_last) {
      std::optional<scene::Paint> paint = paint_of(is_stroke ? look.stroke : look.fill, *outline, place);
      if (!paint || !spend(*outline)) return false;
      Outline own = is_last ? std::move(*outline) : *outline;
      is_stroke
          ? keep(scene::Stroke{std::move(own), std::move(*paint), look.stroke_width, look.dash, look.line},
                 items)
          : keep(scene::Fill{std::move(own), std::move(*paint), look.fill_rule}, items);
      return is_near(items.back().bounds, place.to_page);
    };
    if (!filled || !stroked) return (!filled && !stroked) || add_paint(stroked, true);
    if (!add_paint(look.stroke_first, false) || !add_paint(!look.stroke_first, true)) return false;
    if (auto* fill = std::get_if<scene::Fill>(&items[items.size() - 2].content))
      fill->rim = rim_of(std::get<scene::Stroke>(items.back().content));
    return true;
  }

  PropertyReader reader_;
  Gradients gradients_;
  std::size_t bytes_ = 0;
};

}  // namespace

std::optional<SceneShapes> to_shapes(const Element& root, Color tint) {
  if (!root.find_node(acts_from_afar).empty()) return std::nullopt;
  const Result<Styles> styles = Styles::of(root);
  return styles && styles->is_exact() ? Converter(*styles, tint).convert(root) : std::nullopt;
}

}  // namespace cardlathe::svg
