#include "drawing/svg/guard/work.h"

#include <fmt/format.h>

#include <cstring>
#include <set>

#include "base/strings.h"
#include "drawing/svg/guard/guard.h"
#include "drawing/svg/guard/text_extent.h"
#include "drawing/svg/tree/geometry.h"

namespace cardlathe::svg {
namespace {

// In passes. These are paid whatever the area.
constexpr double kElement = 0.01;
constexpr double kPathByte = 2e-4;
constexpr double kPathPoint = 10 * kPathByte;
constexpr double kLetter = 0.02;
constexpr double kDash = 2e-4;
constexpr double kLayer = 0.5;
constexpr double kMask = 6;
constexpr double kFilter = 2.5;
// These are for an area as large as the picture.
constexpr double kFlatPaint = 0.4;
constexpr double kVaryingPaint = 12;
constexpr double kBlur = 100;

// Of a picture of one megapixel.
constexpr double kSidePixels = 1000;

// `pixels` is the length of a user unit.
double step_passes(const Element& step, double pixels) {
  const std::string_view name = local_name(step.name());
  const auto largest = [&](const char* key, double fallback) {
    for (const double value : parse_lengths(step.attribute(key).value()))
      fallback = std::max(fallback, std::abs(value));
    return fallback;
  };
  if (name == "feTurbulence") return 100 * largest("numOctaves", 1);
  if (name == "feConvolveMatrix") return 12 * largest("order", 3) * largest("order", 3);
  if (name == "feMorphology") {
    const double radius = std::min(largest("radius", 0) * pixels, kLargestSpread);
    return spread_passes({radius, radius});
  }
  if (name == "feMerge") return 10 * static_cast<double>(elements_of(step).size());
  if (name == "feGaussianBlur" || name.ends_with("Lighting")) return kBlur;
  return name == "feOffset" || name == "feFlood" ? 5 : 30;
}

double length_of(const Outline& outline) {
  double length = 0;
  for (std::size_t i = 1; i < outline.points().size(); ++i) {
    const Point step = outline.points()[i] - outline.points()[i - 1];
    length += std::abs(step.x) + std::abs(step.y);
  }
  return length;
}

// What an element hands down. The transform leads to fractions of the picture.
struct State {
  Matrix transform;
  Element fill;
  Element stroke;
  Element marker;
  TextSize text;
  double dash = 0;
  double stroke_width = 1;
  double repeats = 1;
  int depth = 0;
};

class WorkMeter {
 public:
  // Without `exact`, shapes are not measured, and each counts as covering the picture.
  WorkMeter(const Styles& styles, bool exact) : styles_(styles), exact_(exact) {}

  void visit_children(const Element& parent, const State& state) {
    for (const Element& child : parent.children()) {
      if (child.type() == pugi::node_element && !is_definition(child)) visit(child, state);
    }
  }

  void visit(const Element& element, State state) {
    if (!(passes <= kMaxSvgPasses) || ++state.depth > kMaxSvgDepth) return;
    passes += kElement * state.repeats;
    if (styles_.own(element, "display") == "none") return;
    inherit(element, state);
    add_effects(element, state);
    if (is_a(element, "use")) {
      const Element used = styles_.target(link_of(element).value());
      state.transform = state.transform * Matrix::translate(element.attribute("x").as_double(),
                                                            element.attribute("y").as_double());
      if (!element.attribute("width").empty())
        state.transform = state.transform * view_transform(used, natural_size(element));
      if (!used.empty()) visit(used, state);
    } else if (!is_a(element, "g") && !is_a(element, "svg") && !is_a(element, "symbol")) {
      add_shape(element, state);
    }
    visit_children(element, state);
  }

  double passes = 0;
  Status text_fits = Done{};  // At the size that a `use` may hand down.
  double held_pictures = 0;   // The most that one pattern or filter keeps in memory, in areas of the picture.

 private:
  static bool is_definition(const Element& element) {
    static const std::set<std::string_view> kDefinitions = {
        "defs",   "filter", "pattern",        "marker",         "mask",        "clipPath",
        "symbol", "style",  "linearGradient", "radialGradient", "meshgradient"};
    return kDefinitions.contains(local_name(element.name()));
  }

  void inherit(const Element& element, State& state) const {
    state.transform = state.transform * parse_transform(styles_.own(element, "transform"));
    if (is_a(element, "svg"))
      state.transform = state.transform * view_transform(element, natural_size(element));
    state.text = state.text.within(element, styles_);
    for (const auto& [name, target] : {std::pair("fill", &state.fill),
                                       {"stroke", &state.stroke},
                                       {"marker", &state.marker},
                                       {"marker-mid", &state.marker}}) {
      if (const std::string value = styles_.own(element, name); !value.empty())
        *target = styles_.target(value);
    }
    state.stroke_width = parse_length(styles_.own(element, "stroke-width")).value_or(state.stroke_width);
    if (const std::string dashes = styles_.own(element, "stroke-dasharray"); !dashes.empty()) {
      const std::vector<double> lengths = parse_lengths(dashes);
      state.dash = 0;
      for (const double length : lengths) state.dash += length / static_cast<double>(lengths.size());
    }
  }

  std::optional<Box> box_of(const Element& element) {
    const auto [slot, added] = boxes_.try_emplace(element.internal_object());
    if (added) {
      slot->second = bounds_of(element, styles_, Lettering::guessed);
      passes += is_a(element, "g") || is_a(element, "use") ? kLayer : 0;
    }
    return slot->second;
  }

  static double share_of(const std::optional<Box>& box, const State& state) {
    if (!box) return 1;
    const Box shown = state.transform.bounds(*box);
    return std::min(shown.width, 1.0) * std::min(shown.height, 1.0);
  }

  // Of a filter or a pattern.
  std::optional<Box> region_of(const Element& server, const char* units, const Element& user, Box region) {
    const bool relative = std::string_view(server.attribute(units).value()) != "userSpaceOnUse";
    const Size whole = relative ? Size{1, 1} : viewport_of(user);
    region.width =
        parse_length(server.attribute("width").value(), whole.width).value_or(region.width * whole.width);
    region.height =
        parse_length(server.attribute("height").value(), whole.height).value_or(region.height * whole.height);
    if (!relative) return region;
    const std::optional<Box> box = box_of(user);
    return box ? std::optional(Matrix::onto(*box).bounds(region)) : std::nullopt;
  }

  void add_effects(const Element& element, const State& state) {
    for (const char* name : {"opacity", "mix-blend-mode", "isolation"}) {
      const std::string value = styles_.own(element, name);
      if (!value.empty() && value != "1" && value != "normal") passes += kLayer * state.repeats;
    }
    for (const char* name : {"mask", "clip-path", "marker-start", "marker-end"}) {
      const Element server = styles_.target(styles_.own(element, name));
      passes += is_a(server, "mask") ? kMask * state.repeats : 0;
      visit_children(server, fresh(state));
    }
    const std::string filters = styles_.own(element, "filter");
    for (const std::string_view call : split(filters, ")")) {
      if (call.find('(') != std::string_view::npos && passes <= kMaxSvgPasses)
        add_filter(call, element, state);
    }
  }

  static State fresh(const State& state) {
    return {.transform = state.transform, .repeats = state.repeats, .depth = state.depth};
  }

  void add_filter(std::string_view call, const Element& element, const State& state) {
    const Element filter = styles_.target(call);
    const double share =
        exact_ ? share_of(region_of(filter, "filterUnits", element, {0, 0, 1.2, 1.2}), state) : 1;
    passes += (kFilter + (filter.empty() ? kBlur * share : 0)) * state.repeats;
    const double pixels = kSidePixels * std::sqrt(std::abs(state.transform.determinant()));
    std::set<std::string_view> results;
    for (const Element& step : filter.children()) {
      if (step.type() != pugi::node_element) continue;
      passes += (kLayer + step_passes(step, pixels) * share) * state.repeats;
      results.insert(step.attribute("result").value());
      if (const Element shown = styles_.target(link_of(step).value())) visit(shown, fresh(state));
    }
    held_pictures = std::max(held_pictures, static_cast<double>(results.size()));
  }

  // librsvg draws a whole tile, however little of it shows.
  void add_pattern(Element pattern, const Element& element, State state) {
    const auto having = [&](auto has) {
      Element found = pattern;
      for (int i = 0; i < kMaxSvgDepth && !found.empty() && !has(found); ++i)
        found = styles_.target(link_of(found).value());
      return found;
    };
    const auto with = [&](const char* name) {
      return having([&](const Element& next) { return !next.attribute(name).empty(); });
    };
    state.transform =
        state.transform * parse_transform(with("patternTransform").attribute("patternTransform").value());
    const std::optional<Box> tile = region_of(with("width"), "patternUnits", element, {});
    const double area = tile ? std::abs(tile->width * tile->height * state.transform.determinant()) : 1;
    held_pictures = std::max(held_pictures, area);
    passes += 4 * area * state.repeats;
    state.repeats *= std::max(area, 1.0);
    visit_children(having([](const Element& next) { return !next.first_child().empty(); }), fresh(state));
  }

  void add_shape(const Element& element, State state) {
    const auto bytes = static_cast<double>(std::strlen(element.attribute("d").value()) +
                                           std::strlen(element.attribute("points").value()));
    double own = kPathByte * bytes;
    const bool text = can_hold_words(element);
    for (const pugi::xml_node& words : element.children())
      own += text ? kLetter * static_cast<double>(std::strlen(words.value())) : 0;
    const Size unit = state.transform.stretch();
    if (text && text_fits && has_words(element))
      text_fits = check_text_extent(element, state.text, std::max(unit.width, unit.height));
    if (state.dash > 0) own += kDash * length_of(shape_of(element)) / state.dash;
    std::optional<Box> box = exact_ ? box_of(element) : std::nullopt;
    if (box) box = box->grown(state.stroke_width / 2);
    const bool varying = !state.fill.empty() || !state.stroke.empty() || is_a(element, "image");

    own += (varying ? kVaryingPaint : kFlatPaint) * (text ? 0.1 : share_of(box, state));
    passes += own * state.repeats;
    for (const Element& paint : {state.fill, state.stroke}) {
      if (is_a(paint, "pattern")) add_pattern(paint, element, state);
    }
    state.repeats *= 1 + bytes / 8;
    visit_children(state.marker, fresh(state));
  }

  const Styles& styles_;
  bool exact_;
  std::unordered_map<const void*, std::optional<Box>> boxes_;
};

}  // namespace

Result<double> estimate_work(const Element& root, const Styles& styles) {
  constexpr double kNotWorthMeasuring = 200;
  for (const bool exact : {false, true}) {
    WorkMeter meter(styles, exact);
    meter.visit(root, {.transform = Matrix::onto(Box::of(natural_size(root))).inverse()});
    if (!meter.text_fits) return meter.text_fits.error();
    if (!(meter.held_pictures <= kMaxSvgLayers)) {
      return Failure{fmt::format(
          "a pattern's tile or a filter's results pass the SVG limit of {} times its area", kMaxSvgLayers)};
    }
    if (meter.passes <= (exact ? kMaxSvgPasses : kNotWorthMeasuring)) return meter.passes;
  }
  return Failure{
      fmt::format("drawing it passes the SVG work limit of {} passes; export it as a PNG", kMaxSvgPasses)};
}

double estimate_work(const scene::Items& shapes, const Matrix& to_page) {
  double passes = 0;
  for (const scene::Item& item : shapes) {
    const Box shown = to_page.bounds(item.bounds);
    const double share = std::clamp(shown.width, 0.0, 1.0) * std::clamp(shown.height, 0.0, 1.0);
    const auto add = [&](const Outline& outline, const scene::Paint& paint) {
      passes += kElement + kPathPoint * static_cast<double>(outline.points().size()) +
                share * (std::holds_alternative<Color>(paint) ? kFlatPaint : kVaryingPaint);
    };
    if (const auto* fill = std::get_if<scene::Fill>(&item.content)) add(fill->outline, fill->paint);
    if (const auto* stroke = std::get_if<scene::Stroke>(&item.content)) {
      add(stroke->outline, stroke->paint);
      if (stroke->dash > 0) passes += kDash * length_of(stroke->outline) / stroke->dash;
    }
    if (const auto* group = std::get_if<scene::Group>(&item.content)) {
      passes +=
          estimate_work(group->children, to_page * group->transform) + (group->opacity < 1 ? kLayer : 0);
      if (group->clip) add(*group->clip, kBlack);
    }
  }
  return passes;
}

}  // namespace cardlathe::svg
