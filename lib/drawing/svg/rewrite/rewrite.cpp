#include "drawing/svg/rewrite/rewrite.h"

#include <fmt/format.h>

#include "base/number.h"
#include "base/path_data.h"
#include "base/strings.h"
#include "drawing/svg/tree/geometry.h"

namespace cardlathe::svg {
namespace {

constexpr std::size_t kLongestVariable = 200;
constexpr const char* kVaryingProperties[] = {
    "fill",           "stroke",      "color",        "stop-color",     "flood-color",
    "lighting-color", "opacity",     "fill-opacity", "stroke-opacity", "stop-opacity",
    "stroke-width",   "font-family", "font-size",    "font-weight"};

// The element becomes the last of the steps that it stands for, and so keeps its `result`.
void expand_drop_shadow(Element shadow, Styles& styles) {
  Element filter = shadow.parent();
  const std::string prefix = styles.new_id("shadow") + "-";
  std::string input = shadow.attribute("in").value();
  if (input.empty()) {
    Element before = shadow.previous_sibling();
    while (!before.empty() && !local_name(before.name()).starts_with("fe"))
      before = before.previous_sibling();
    if (before.attribute("result").empty()) set_attribute(before, "result", prefix + "input");
    input = before.empty() ? "SourceGraphic" : before.attribute("result").value();
  }
  const auto step = [&](const char* name, Attributes attributes) {
    with_attributes(filter.insert_child_before(name, shadow), attributes);
  };
  const auto own = [&](const char* name) { return shadow.attribute(name).as_string("2"); };
  step("feGaussianBlur", {{"in", input}, {"stdDeviation", own("stdDeviation")}});
  step("feOffset", {{"dx", own("dx")}, {"dy", own("dy")}, {"result", prefix + "shape"}});
  step("feFlood", {{"flood-color", styles.own(shadow, "flood-color")},
                   {"flood-opacity", styles.own(shadow, "flood-opacity")},
                   {"class", shadow.attribute("class").value()}});
  step("feComposite", {{"in2", prefix + "shape"}, {"operator", "in"}, {"result", prefix + "cast"}});
  shadow.set_name("feComposite");
  set_attribute(shadow, "in", input);
  set_attribute(shadow, "in2", prefix + "cast");
}

// `var(--name, red)` becomes the variable's value, or else `red`; `#cd853f icc-color(...)` its first part.
std::string in_plain_terms(std::string_view value, const Element& element, const Styles& styles) {
  value = value.substr(0, value.find("icc-color("));
  std::string resolved;
  for (std::size_t start = value.find("var(--"); start != std::string_view::npos;
       start = value.find("var(--")) {
    const std::string_view arguments = argument_of("var", value);
    const std::size_t comma = std::min(arguments.find(','), arguments.size());
    const std::string given =
        styles.inherited(element, ascii_lower(trim(arguments.substr(0, comma))).c_str());
    const std::string_view fallback = trim(arguments.substr(std::min(comma + 1, arguments.size())));
    resolved.append(value.substr(0, start))
        .append(given.empty() || given.size() > kLongestVariable ? fallback : given);
    value.remove_prefix(std::min(value.find(')', arguments.end() - value.begin()), value.size() - 1) + 1);
  }
  return resolved.append(value);
}

void use_plain_terms(const Element& element, Styles& styles) {
  for (const char* name : kVaryingProperties) {
    const std::string value = styles.own(element, name);
    if (value.find("var(--") == std::string::npos && value.find("icc-color(") == std::string::npos) continue;
    // The fallback stays in force if librsvg cannot read the variable.
    styles.set(element, name, in_plain_terms(value, {}, styles));
    styles.set(element, name, in_plain_terms(value, element, styles));
  }
  // Figma's linear dodge and burn: these are the nearest that there are.
  const std::string blend = styles.own(element, "mix-blend-mode");
  if (blend.starts_with("plus-"))
    styles.set(element, "mix-blend-mode", blend == "plus-lighter" ? "screen" : "multiply");
}

// `left top`, `center` or `10px 50%`, in a box. What is not given is the centre.
Point position_in(const Box& box, std::string_view text) {
  std::vector<std::string_view> words = split(text, " ");
  std::erase(words, "");
  words.resize(2, "center");
  if (words[0] == "top" || words[0] == "bottom" || words[1] == "left" || words[1] == "right")
    std::swap(words[0], words[1]);
  const auto offset = [](std::string_view word, double side) {
    if (word == "center") return side / 2;
    return word == "right" || word == "bottom" ? side : parse_length(word, side).value_or(0);
  };
  return {box.x + offset(words[0], box.width), box.y + offset(words[1], box.height)};
}

Failure unmeasured(std::string_view property) {
  return {fmt::format("its `{}` depends on the size of text or of a very large group; convert that to paths",
                      property)};
}

Status apply_transform_origin(const Element& element, Styles& styles) {
  const std::string transform = styles.own(element, "transform");
  if (transform.empty()) return Done{};
  const std::string origin = styles.own(element, "transform-origin");
  const bool own_box = styles.own(element, "transform-box").ends_with("-box") &&
                       styles.own(element, "transform-box") != "view-box";
  if (origin.empty() && !own_box) return Done{};
  const std::optional<Box> box = own_box ? bounds_of(element, styles) : Box::of(viewport_of(element));
  if (!box) return unmeasured("transform-box");
  const Point pivot = position_in(*box, origin.empty() ? "0 0" : origin);
  const std::string resolved =
      transform_text(Matrix::translate(pivot.x, pivot.y) * parse_transform(transform) *
                     Matrix::translate(-pivot.x, -pivot.y));
  set_attribute(element, "transform", resolved);
  styles.set(element, "transform", resolved);
  return Done{};
}

// The arguments before and after a keyword.
std::pair<std::string_view, std::string_view> around(std::string_view text, std::string_view keyword) {
  const std::size_t at = text.find(keyword);
  return {text.substr(0, at), at == std::string_view::npos ? "" : text.substr(at + keyword.size())};
}

Outline inset_shape(std::string_view arguments, const Box& box) {
  const auto [insets, radius] = around(arguments, "round");
  const std::vector<double> across = parse_lengths(insets, box.width);
  const std::vector<double> down = parse_lengths(insets, box.height);
  if (down.empty()) return {};
  const std::size_t right = down.size() > 1 ? 1 : 0;
  return Outline::rectangle(
      Box::between(box.x + across[down.size() > 3 ? 3 : right], box.y + down[0], box.right() - across[right],
                   box.bottom() - down[down.size() > 2 ? 2 : 0]),
      parse_length(radius, box.width).value_or(0));
}

Outline round_shape(std::string_view arguments, const Box& box, bool circle) {
  const auto [radii, place] = around(arguments, "at ");
  const Point center = position_in(box, place);
  Point radius{std::min(center.x - box.x, box.right() - center.x),
               std::min(center.y - box.y, box.bottom() - center.y)};
  if (circle) {
    radius.x = radius.y = parse_length(radii, diagonal_of(box.size())).value_or(std::min(radius.x, radius.y));
  } else if (const std::vector<double> across = parse_lengths(radii, box.width); across.size() == 2) {
    radius = {across[0], parse_lengths(radii, box.height)[1]};
  }
  return Outline::ellipse({center.x - radius.x, center.y - radius.y, 2 * radius.x, 2 * radius.y});
}

std::optional<Outline> clip_shape(std::string_view name, std::string_view arguments, const Box& box) {
  if (name == "inset") return inset_shape(arguments, box);
  if (name == "circle" || name == "ellipse") return round_shape(arguments, box, name == "circle");
  if (name == "path") {
    const Result<Outline> path = parse_path_data(arguments);
    return path ? std::optional(path->transformed(Matrix::translate(box.x, box.y))) : std::nullopt;
  }
  if (name != "polygon") return std::nullopt;
  std::vector<Point> corners;
  for (const std::string_view corner : split_list(arguments)) {
    if (corner != "evenodd" && corner != "nonzero") corners.push_back(position_in(box, corner));
  }
  return Outline::polygon(corners);
}

Status apply_clip_shape(const Element& element, Styles& styles) {
  const std::string clip = styles.own(element, "clip-path");
  const std::size_t open = clip.find('(');
  if (open == std::string::npos || clip.starts_with("url")) return Done{};
  const std::string_view name = split(std::string_view(clip).substr(0, open), " ").back();
  const bool whole = clip.find("view-box") != std::string::npos || is_a(element, "svg");
  std::optional<Box> box = whole ? Box::of(viewport_of(element)) : bounds_of(element, styles);
  if (!box) return unmeasured("clip-path");
  if (const std::string stroke = styles.inherited(element, "stroke");
      !whole && !stroke.empty() && stroke != "none" && clip.find("fill-box") == std::string::npos)
    box = box->grown(parse_length(styles.inherited(element, "stroke-width")).value_or(1) / 2);
  const std::optional<Outline> shape = clip_shape(name, argument_of(name, clip), *box);
  if (!shape) return Failure{fmt::format("its clip shape `{}` cannot be drawn", abbreviate(clip))};
  const std::string id = styles.new_id("clip");
  Element path = with_attributes(root_of(element).append_child("clipPath"), {{"id", id}});
  with_attributes(path.append_child("path"),
                  {{"d", to_path_data(*shape)},
                   {"clip-rule", clip.find("evenodd") != std::string::npos ? "evenodd" : "nonzero"}});
  styles.set(element, "clip-path", fmt::format("url(#{})", id));
  return Done{};
}

// librsvg measures a `use` without the transform of what it uses, so its filter or mask lands elsewhere.
void group_clone(Element use, Styles& styles) {
  const auto has = [&](const char* name) { return !styles.target(styles.own(use, name)).empty(); };
  const Element used = styles.target(link_of(use).value());
  if (!(has("filter") || has("mask") || has("clip-path")) || styles.own(used, "transform").empty() ||
      is_a(used, "svg") || is_a(used, "symbol"))
    return;
  const Size viewport = viewport_of(use);
  const std::string moved = transform_text(
      parse_transform(styles.own(use, "transform")) *
      Matrix::translate(parse_length(use.attribute("x").value(), viewport.width).value_or(0),
                        parse_length(use.attribute("y").value(), viewport.height).value_or(0)));
  styles.flatten(use);
  set_attribute(use, "transform", moved);
  styles.set(use, "transform", moved);
  with_attributes(use.append_child("use"), {{"href", link_of(use).value()}});
  use.remove_attribute(link_of(use));
  use.set_name("g");
}

// Its width is in pixels of the picture at its natural size.
void keep_stroke_width(const Element& element, Styles& styles) {
  if (styles.own(element, "vector-effect") != "non-scaling-stroke") return;
  const double scale = std::sqrt(std::abs(transform_to_root(element).determinant()));
  const bool hairline = styles.inherited(element, "-inkscape-stroke") == "hairline";
  const double width = hairline ? 1 : parse_length(styles.inherited(element, "stroke-width")).value_or(1);
  if (scale > 0) styles.set(element, "stroke-width", number_text(width / scale));
  styles.set(element, "vector-effect", "none");
}

// Cairo's PDF writer ends a gradient at its outermost offsets, and so loses the colour beyond a hard edge
// there. This gives that colour some room.
void widen_outer_stops(Element gradient) {
  constexpr double kSliver = 1e-4;
  std::vector<std::pair<Element, double>> stops;
  for (const Element& stop : gradient.children()) {
    if (!is_a(stop, "stop")) continue;
    const double offset = parse_length(stop.attribute("offset").value(), 1).value_or(0);
    stops.emplace_back(stop, std::clamp(offset, stops.empty() ? 0 : stops.back().second, 1.0));
  }
  if (stops.size() < 2) return;
  const bool hard_start = stops[0].second == stops[1].second;
  const bool hard_end = stops.back().second == stops[stops.size() - 2].second;
  if (!hard_start && !hard_end) return;
  for (const auto& [stop, offset] : stops)
    set_attribute(stop, "offset", fmt::format("{:.6f}", std::clamp(offset, kSliver, 1 - kSliver)));
  set_attribute(gradient.insert_copy_before(stops.front().first, stops.front().first), "offset", "0");
  set_attribute(gradient.insert_copy_after(stops.back().first, stops.back().first), "offset", "1");
}

}  // namespace

bool resolves_variables_in(std::string_view property) {
  return std::ranges::count(kVaryingProperties, property) > 0;
}

double baseline_drop(const Element& text, const Styles& styles) {
  const std::string baseline = styles.inherited(text, "dominant-baseline");
  return baseline == "central"            ? 0.35
         : baseline == "middle"           ? 0.27
         : baseline == "hanging"          ? 0.75
         : baseline == "text-before-edge" ? 0.95
                                          : 0;
}

Status rewrite_for_librsvg(Element element, Styles& styles) {
  use_plain_terms(element, styles);
  // Browsers ignore it, and it can make a filter any amount of work.
  element.remove_attribute("kernelUnitLength");
  if (is_a(element, "text") && element.attribute("dy").empty()) {
    if (const double drop = baseline_drop(element, styles); drop != 0)
      set_attribute(element, "dy", number_text(drop) + "em");
  }
  if (is_a(element.parent(), "linearGradient") || is_a(element.parent(), "radialGradient")) {
    // After the last stop, so that the copies are of rewritten ones.
    Element next = element.next_sibling();
    while (!next.empty() && next.type() != pugi::node_element) next = next.next_sibling();
    if (next.empty()) widen_outer_stops(element.parent());
  }
  if (is_a(element, "feDropShadow")) expand_drop_shadow(element, styles);
  if (Status turned = apply_transform_origin(element, styles); !turned) return turned;
  keep_stroke_width(element, styles);
  if (Status clipped = apply_clip_shape(element, styles); !clipped) return clipped;
  if (is_a(element, "use")) group_clone(element, styles);
  return Done{};
}

}  // namespace cardlathe::svg
