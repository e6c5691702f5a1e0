#include "drawing/svg/shapes/properties.h"

#include "base/number.h"
#include "base/strings.h"
#include "drawing/svg/tree/color.h"
#include "drawing/svg/tree/geometry.h"

namespace cardlathe::svg {
namespace {

// No limit on SVGs: one that needs more is left to librsvg and its guard.
constexpr std::size_t kBudgetBytes = 32 << 20;

// They say what and where an element is, and are read with it if they concern it. None is a CSS property
// here.
constexpr std::string_view kAttributes =
    "baseProfile class clipPathUnits contentScriptType contentStyleType cx cy d focusable fx fy "
    "gradientTransform gradientUnits height href id lang name offset points preserveAspectRatio r role rx ry "
    "spreadMethod style tabindex target title version viewBox width x x1 x2 y y1 y2 zoomAndPan";

// They concern only text, filters, pictures or a pointer. With no blends, neither does isolation show.
constexpr std::string_view kWithoutEffect =
    "alignment-baseline baseline-shift block-progression color-interpolation-filters color-rendering cursor "
    "direction dominant-baseline enable-background flood-color flood-opacity font image-rendering "
    "inline-size "
    "isolation letter-spacing lighting-color line-height pointer-events shape-inside shape-margin "
    "shape-padding solid-color solid-opacity unicode-bidi user-select white-space word-spacing writing-mode";
constexpr std::string_view kPrefixesWithoutEffect[] = {"font-", "text-", "-inkscape-font", "data-", "aria-"};

// Each is allowed only with one of the values that change nothing.
constexpr std::pair<std::string_view, std::string_view> kNeutral[] = {
    {"color-interpolation", "auto sRGB"},
    {"filter", "none"},
    {"-inkscape-stroke", "none"},
    {"marker", "none"},
    {"marker-end", "none"},
    {"marker-mid", "none"},
    {"marker-start", "none"},
    {"mask", "none"},
    {"mix-blend-mode", "normal"},
    {"shape-rendering", "auto geometricPrecision"},
    {"vector-effect", "none"},
    {"xmlns", "http://www.w3.org/2000/svg"}};

struct Reading {
  std::string_view value;
  const Styles& styles;
  Properties& into;

  template <class T>
  bool keyword(T& field, std::initializer_list<std::pair<std::string_view, T>> meanings) const {
    const auto* found = std::ranges::find(meanings, value, &std::pair<std::string_view, T>::first);
    if (found != meanings.end()) field = found->second;
    return found != meanings.end();
  }

  bool rule(FillRule& field) const {
    return keyword(field, {{"nonzero", FillRule::nonzero}, {"evenodd", FillRule::even_odd}});
  }

  bool share(double& field) const {
    const std::optional<double> number = parse_number(value);
    field = std::clamp(number.value_or(1), 0.0, 1.0);
    return number.has_value();
  }

  static bool at_least(double least, std::optional<double> number, double& field) {
    field = number.value_or(0);
    return number >= least;
  }

  bool reference(Element& field) const {
    const bool alone = value.starts_with("url(") && value.find(')') == value.size() - 1;
    field = alone ? styles.target(value) : Element();
    return !field.empty() || value == "none";
  }

  bool color(PaintChoice& field) const {
    const std::optional<Color> given = parse_color(value);
    field.kind = given ? PaintChoice::Kind::color : PaintChoice::Kind::current_color;
    field.color = given.value_or(kBlack);
    return given || ascii_lower(value) == "currentcolor";
  }

  bool paint(PaintChoice& field) const {
    if (value != "none" && !value.starts_with("url(")) return color(field);
    field.kind = value == "none" ? PaintChoice::Kind::none : PaintChoice::Kind::server;
    return reference(field.server);
  }

  bool dashes() const {
    into.dash = 0;
    if (value == "none") return true;
    const std::vector<double> lengths = parse_numbers(value).value_or(std::vector<double>());
    if (lengths.empty() || lengths.size() > 2) return false;
    into.dash = lengths.front();
    into.line.gap = lengths.back();
    return lengths.back() >= 0 && (lengths.front() > 0 || lengths.front() + lengths.back() == 0) &&
           lengths.front() >= 0;
  }

  bool paint_order() const {
    const std::vector<std::string_view> order = split(value, " ");
    const auto place = [&](std::string_view word) { return std::ranges::find(order, word); };
    into.stroke_first = place("stroke") < place("fill");
    return value == "normal" || std::ranges::all_of(order, [&](const std::string_view& word) {
             return (word == "fill" || word == "stroke" || word == "markers") && &*place(word) == &word;
           });
  }
};

struct Property {
  bool inherits = false;
  bool (*read)(const Reading&) = nullptr;
};

using enum scene::LineCap;
using scene::LineJoin;
using R = const Reading&;

const std::pair<std::string_view, Property> kProperties[] = {
    {"clip-path", {false, [](R r) { return r.reference(r.into.clip); }}},
    {"clip-rule", {true, [](R r) { return r.rule(r.into.clip_rule); }}},
    {"color", {true, [](R r) { return (r.into.color = parse_color(r.value)).has_value(); }}},
    {"display",
     {false,
      [](R r) { return r.keyword(r.into.displayed, {{"inline", true}, {"block", true}, {"none", false}}); }}},
    {"fill", {true, [](R r) { return r.paint(r.into.fill); }}},
    {"fill-opacity", {true, [](R r) { return r.share(r.into.fill.opacity); }}},
    {"fill-rule", {true, [](R r) { return r.rule(r.into.fill_rule); }}},
    {"opacity", {false, [](R r) { return r.share(r.into.opacity); }}},
    {"overflow",
     {false, [](R r) { return r.keyword(r.into.overflows, {{"visible", true}, {"hidden", false}}); }}},
    {"paint-order", {true, [](R r) { return r.paint_order(); }}},
    {"stop-color", {false, [](R r) { return r.color(r.into.stop); }}},
    {"stop-opacity", {false, [](R r) { return r.share(r.into.stop.opacity); }}},
    {"stroke", {true, [](R r) { return r.paint(r.into.stroke); }}},
    {"stroke-dasharray", {true, [](R r) { return r.dashes(); }}},
    {"stroke-dashoffset",
     {true, [](R r) { return Reading::at_least(0, exact_length(r.value), r.into.line.dash_offset); }}},
    {"stroke-linecap",
     {true,
      [](R r) {
        return r.keyword(r.into.line.cap, {{"butt", butt}, {"round", round}, {"square", square}});
      }}},
    {"stroke-linejoin",
     {true,
      [](R r) {
        return r.keyword(
            r.into.line.join,
            {{"miter", LineJoin::miter}, {"round", LineJoin::round}, {"bevel", LineJoin::bevel}});
      }}},
    {"stroke-miterlimit",
     {true, [](R r) { return Reading::at_least(1, parse_number(r.value), r.into.line.miter_limit); }}},
    {"stroke-opacity", {true, [](R r) { return r.share(r.into.stroke.opacity); }}},
    {"stroke-width",
     {true, [](R r) { return Reading::at_least(0, exact_length(r.value), r.into.stroke_width); }}},
    {"visibility",
     {true, [](R r) { return r.keyword(r.into.visible, {{"visible", true}, {"hidden", false}}); }}}};

struct Allowed {
  Property property;
  std::string_view neutral;
  bool only_as_attribute = false;
};

const Allowed* find_allowed(std::string_view name) {
  static const auto kAllowed = [] {
    std::unordered_map<std::string_view, Allowed> all;
    for (const auto& [key, property] : kProperties) all[key].property = property;
    for (const auto& [key, values] : kNeutral) all[key].neutral = values;
    for (const std::string_view key : split(kAttributes, " ")) all[key].only_as_attribute = true;
    for (const std::string_view key : split(kWithoutEffect, " ")) all[key];
    return all;
  }();
  const auto found = kAllowed.find(name);
  return found == kAllowed.end() ? nullptr : &found->second;
}

bool apply(std::string_view name, bool is_attribute, const Reading& reading) {
  const Allowed* allowed = find_allowed(name);
  if (allowed == nullptr) {
    // With a colon, it is `xlink:href` or an editor's own.
    return name.find(':') != std::string_view::npos ||
           std::ranges::any_of(kPrefixesWithoutEffect, [&](auto prefix) { return name.starts_with(prefix); });
  }
  if (allowed->only_as_attribute) return is_attribute;
  if (!allowed->neutral.empty()) return std::ranges::count(split(allowed->neutral, " "), reading.value) > 0;
  if (allowed->property.read == nullptr) return true;
  return reading.value == "inherit" ? allowed->property.inherits : allowed->property.read(reading);
}

}  // namespace

std::optional<Properties> PropertyReader::read(const Element& element, const Inherited& outer) {
  Properties properties{outer};
  const Declarations& declarations = styles_.declarations(element);
  for (pugi::xml_attribute attribute = element.first_attribute(); !attribute.empty();
       attribute = attribute.next_attribute()) {
    const std::string_view name = attribute.name();
    const std::string_view value = attribute.value();
    if (!spend(name.size() + value.size())) return std::nullopt;
    if (name == "transform") {
      if (!is_sound_transform(value)) return std::nullopt;
      properties.transform = parse_transform(value);
    } else if (!declarations.contains(name) && !apply(name, true, {trim(value), styles_, properties})) {
      return std::nullopt;
    }
  }
  for (const auto& [name, value] : declarations) {
    if (!spend(name.size() + value.size())) return std::nullopt;
    if (!name.starts_with('!') && !apply(name, false, {value, styles_, properties})) return std::nullopt;
  }
  return spend(sizeof(scene::Item)) ? std::optional(properties) : std::nullopt;
}

std::optional<Properties> PropertyReader::read_in_place(const Element& element) {
  if (element.type() != pugi::node_element) return Properties();
  const std::optional<Properties> outer = read_in_place(element.parent());
  return outer ? read(element, *outer) : std::nullopt;
}

Color PropertyReader::color_of(const PaintChoice& choice, const Inherited& inherited) {
  const bool current = choice.kind == PaintChoice::Kind::current_color;
  used_tint_ = used_tint_ || (current && !inherited.color);
  const Color color = current ? inherited.color.value_or(tint_) : choice.color;
  return color.with_opacity(choice.opacity * color.a / 255);
}

bool PropertyReader::spend(std::size_t bytes) { return (spent_ += bytes) <= kBudgetBytes; }

std::optional<double> exact_length(std::string_view text, std::optional<double> whole) {
  text = trim(text);
  if (const std::optional<double> number = parse_number(text)) return number;
  return text.ends_with("em") || text.ends_with("ex") ? std::nullopt : parse_length(text, whole);
}

bool is_note(const Element& element) { return is_a(element, "title") || is_a(element, "desc"); }

}  // namespace cardlathe::svg
