#include "drawing/svg/guard/caveats.h"

#include <fmt/format.h>

#include "base/number.h"
#include "base/strings.h"
#include "drawing/svg/guard/unseen.h"
#include "drawing/svg/rewrite/rewrite.h"
#include "drawing/svg/tree/geometry.h"

namespace cardlathe::svg {
namespace {

constexpr std::size_t kMostNamed = 8;
// Of a symbol's side: artwork often grazes its edge.
constexpr double kUnseenOverhang = 0.02;

// A property or attribute that is passed over, and the values for which that makes no difference.
struct Unread {
  const char* name;
  std::string_view harmless;
};

constexpr Unread kUnread[] = {{"backdrop-filter", "none"},    {"clip", "auto"},        {"mask-image", "none"},
                              {"-webkit-mask-image", "none"}, {"offset-path", "none"}, {"scale", "none 1"},
                              {"translate", "none"},          {"zoom", "normal 1"},    {"animation", "none"},
                              {"animation-name", "none"}};

constexpr Unread kUnreadInText[] = {
    {"alignment-baseline", "auto baseline alphabetic"},
    {"dominant-baseline", "auto alphabetic central middle hanging text-before-edge no-change use-script"},
    {"font-kerning", "auto normal"},
    {"font-size-adjust", "none"},
    {"font-stretch", "normal 100%"},
    {"font-variation-settings", "normal"},
    {"glyph-orientation-vertical", "auto"},
    {"kerning", "auto"},
    {"text-shadow", "none"},
    {"text-transform", "none uppercase lowercase"}};

// librsvg drops a whole element for a keyword that it does not know.
constexpr std::pair<const char*, std::string_view> kKeywords[] = {
    {"clipPathUnits", "userSpaceOnUse objectBoundingBox"},
    {"filterUnits", "userSpaceOnUse objectBoundingBox"},
    {"gradientUnits", "userSpaceOnUse objectBoundingBox"},
    {"maskUnits", "userSpaceOnUse objectBoundingBox"},
    {"patternUnits", "userSpaceOnUse objectBoundingBox"},
    {"markerUnits", "userSpaceOnUse strokeWidth"},
    {"spreadMethod", "pad reflect repeat"}};

bool is_among(std::string_view word, std::string_view spaced) {
  return std::ranges::count(split(spaced, " "), word) > 0;
}

bool is_set(std::string_view value) { return !value.empty() && value != "none"; }

bool is_uneven(const Matrix& m) {
  const double area = std::abs(m.determinant());
  return m.xx * m.xx + m.yx * m.yx + m.xy * m.xy + m.yy * m.yy > 2.002 * area;
}

// Browsers read a malformed number as its default, where librsvg drops the element.
bool is_sound(const Element& element, std::string_view name, std::string_view value) {
  const std::string_view kind = local_name(element.name());
  if (kind == "stop" && name == "offset") return parse_number(value.substr(0, value.find('%'))).has_value();
  if (!kind.starts_with("fe")) return true;
  if (name == "dx" || name == "dy") return parse_number(value).has_value();
  if (name == "stdDeviation" || name == "radius") {
    const std::vector<double> radii = parse_lengths(value);
    return (radii.size() == 1 || radii.size() == 2) && std::ranges::min(radii) >= 0;
  }
  const std::string_view type = element.attribute("type").as_string("matrix");
  return kind != "feColorMatrix" || name != "values" || type != "matrix" || parse_lengths(value).size() == 20;
}

void note(std::vector<std::string>& list, std::string what) {
  if (list.size() < kMostNamed && std::ranges::count(list, what) == 0) list.push_back(std::move(what));
}

void note_marks(const Element& element, Caveats& caveats) {
  if (const pugi::xml_attribute font = element.attribute(kAbsentFontMark))
    note(caveats.absent_fonts, abbreviate(font.value()));
  if (const pugi::xml_attribute what = element.attribute(kInexactMark))
    note(caveats.inexact, abbreviate(what.value(), 120));
}

class Finder {
 public:
  explicit Finder(const Styles& styles) : styles_(styles) {}

  Caveats find(const Element& root) {
    for (const char* name : {"background", "background-color"}) {
      const std::string value = styles_.own(root, name);
      if (is_set(value) && !is_among(value, "transparent #0000 #00000000 initial"))
        add(fmt::format("the root's `{}`", name));
    }
    for (const std::string& rule : styles_.skipped_rules()) add(fmt::format("`{}`", abbreviate(rule)));
    for (const Element& element : elements_in_use(root, styles_)) check(element);
    return std::move(found_);
  }

 private:
  void add(std::string what) { note(found_.inexact, std::move(what)); }
  void add(std::string_view name, std::string_view value) {
    add(fmt::format("`{}: {}`", abbreviate(name), abbreviate(value)));
  }
  bool has(const Element& element, const char* name) const { return is_set(styles_.own(element, name)); }

  void check(const Element& element) {
    if (is_a(element.parent(), "foreignObject")) return;
    const std::string_view name = local_name(element.name());
    for (const auto& [property, value] : styles_.declarations(element)) {
      if (property.starts_with('!') || property.starts_with("--")) continue;
      // Drawing programs give a plain colour in the attribute, and a finer one in the style.
      const std::string_view plain = element.attribute(property.c_str()).value();
      if (plain.empty() || !has_unread_function(value)) check_value(property, value);
      if ((property == "d" || property == "rotate") && is_set(value)) add(property, value);
    }
    for (const pugi::xml_attribute& attribute : element.attributes()) check_attribute(element, attribute);
    note_marks(element, found_);
    check_links(element);
    if (name.starts_with("animate") || name == "set") add(fmt::format("`<{}>`", name));
    if (name == "foreignObject") check_html(element);
    if (name == "use") check_use(element);
    if (name == "clipPath") check_clip(element);
    if (name == "filter") check_filter(element);
    if (name == "mask" && has(element, "transform")) add("a `transform` on a `<mask>`");
    if (name == "image" && (!has(element, "width") || !has(element, "height")))
      add("an `<image>` without a width or height");
    if ((name == "text" || name == "tspan") && has_words(element)) {
      if (std::string what = inexact_in_text(element, styles_); !what.empty()) add(std::move(what));
    }
    if ((name == "rect" || name == "circle" || name == "ellipse") &&
        (has(element, "marker") || has(element, "marker-start") || has(element, "marker-mid")))
      add(fmt::format("markers on a `<{}>`", name));
    if ((name == "pattern" || name == "clipPath" || name.ends_with("Gradient")) &&
        has(element, "transform-origin"))
      add(fmt::format("a `transform-origin` on a `<{}>`", name));
    if (styles_.own(element, "vector-effect") == "non-scaling-stroke" &&
        is_set(styles_.inherited(element, "stroke")) &&
        (is_uneven(transform_to_root(element)) || is_only_defined(element)))
      add("a `non-scaling-stroke` under an uneven scale or a `<use>`");
  }

  void check_attribute(const Element& element, const pugi::xml_attribute& attribute) {
    const std::string_view name = attribute.name();
    const std::string_view value = trim(attribute.value());
    if (name == "style" || name == "d" || name == "id" || name == "href" || name.starts_with("data-") ||
        name.find(':') != std::string_view::npos || local_name(element.name()) == "feDisplacementMap")
      return;
    if (!styles_.declarations(element).contains(name)) check_value(name, value);
    for (const auto& [key, known] : kKeywords) {
      if (name == key && !is_among(value, known)) add(name, value);
    }
    if (name == "type" && is_a(element, "meshgradient") && value == "bicubic") add("a `bicubic` mesh");
    if (!is_sound(element, name, value)) add(name, value);
    if (name == "points" && parse_lengths(value).size() % 2 == 1) add("an odd number of `points`");
    if ((name == "r" || name == "fr") && is_a(element, "radialGradient") &&
        (name == "r" ? parse_length(value, 1) <= 0 : parse_length(value, 1) < 0))
      add(name, value);
  }

  void check_value(std::string_view name, std::string_view value) {
    if (value.empty() || value == "inherit" || value == "initial" || value == "unset") return;
    if (has_unread_function(value) ||
        (value.find("var(--") != std::string_view::npos && !resolves_variables_in(name)) ||
        (name == "mix-blend-mode" && value.starts_with("plus-")) ||
        (name == "vector-effect" && !is_among(value, "none non-scaling-stroke")))
      return add(name, value);
    const Unread* row = std::ranges::find(kUnread, name, &Unread::name);
    if (row != std::end(kUnread) && !is_among(value, row->harmless)) add(name, value);
  }

  void check_links(const Element& element) {
    if (local_name(element.name()).ends_with("Gradient") && !link_of(element).empty() &&
        !local_name(styles_.target(link_of(element).value()).name()).ends_with("radient"))
      add(fmt::format("a gradient's link to `{}`, which is none", abbreviate(link_of(element).value())));
    const Element filter = styles_.target(styles_.own(element, "filter"));
    if (filter.empty() && styles_.own(element, "filter").starts_with("url("))
      add(fmt::format("the missing filter `{}`", abbreviate(styles_.own(element, "filter"))));
    if (!filter.empty() && !transform_to_root(element).keeps_axes()) check_turned_filter(filter, false);
  }

  // An even blur, a shadow and a change of colour come out right, unless a `use` turns them.
  void check_turned_filter(const Element& filter, bool by_use) {
    for (const Element& step : filter.children()) {
      const std::string_view name = local_name(step.name());
      const std::vector<double> radii = parse_lengths(step.attribute("stdDeviation").value());
      if (!radii.empty() && (by_use || radii.front() != radii.back()))
        add(by_use ? "a blur that a `<use>` turns" : "an uneven blur that is turned");
      if (name == "feTurbulence" || name == "feImage" || name.ends_with("Lighting"))
        add(fmt::format("a turned `<{}>`", name));
    }
  }

  void check_html(const Element& object) {
    const std::string html = print_document(object);
    const auto says = [&](std::string_view part) { return html.find(part) != std::string::npos; };
    if (!says("conic-gradient(") && !says("blur(") &&
        (says("background") || says("backdrop-filter") || says("<img")))
      add("the HTML in a `<foreignObject>`");
  }

  void check_use(const Element& use) {
    const Element used = styles_.target(link_of(use).value());
    const bool sized = !use.attribute("width").empty() || !use.attribute("height").empty();
    if (is_a(used, "svg") && sized) add("the size that a `<use>` gives an `<svg>`");
    if (is_a(used, "symbol")) check_symbol(used, use);
    if (!parse_transform(styles_.own(use, "transform")).keeps_axes() && turned_.insert(used).second) {
      for (const Element& inner : elements_of(used))
        check_turned_filter(styles_.target(styles_.own(inner, "filter")), true);
    }
    for (const char* name : {"fill", "stroke"}) {
      if (styles_.own(use, name).starts_with("url(") && in_context_.insert(used).second &&
          print_document(used).find("context-") != std::string::npos)
        add("a gradient or pattern as `context-fill` or `context-stroke`");
    }
  }

  void check_symbol(const Element& symbol, const Element& use) {
    for (const char* effect : {"opacity", "filter", "mask", "clip-path"}) {
      if (has(symbol, effect) && styles_.own(symbol, effect) != "1")
        add(fmt::format("the `{}` of a `<symbol>`", effect));
    }
    if (is_among(styles_.own(symbol, "overflow"), "visible auto")) return;
    const auto [slot, added] = symbol_bounds_.try_emplace(symbol);
    if (added) slot->second = bounds_of(symbol, styles_);
    const Size outer = viewport_of(use);
    const Box view = view_box_of(symbol).value_or(
        Box{0, 0, parse_length(use.attribute("width").value(), outer.width).value_or(outer.width),
            parse_length(use.attribute("height").value(), outer.height).value_or(outer.height)});
    if (slot->second && !slot->second->empty() &&
        !view.grown(kUnseenOverhang * std::max(view.width, view.height)).contains(*slot->second))
      add(fmt::format("the `<symbol>` `{}`, which is not cut off at its edges",
                      abbreviate(symbol.attribute("id").value())));
  }

  // librsvg joins a clip's shapes into one path, under one rule.
  void check_clip(const Element& clip) {
    int shapes = 0;
    bool even_odd = false;
    for (const Element& part : elements_of(clip)) {
      if (has(part, "clip-path")) add("a `clip-path` on or in a `<clipPath>`");
      shapes += part.parent() == clip && !is_a(part, "title") && !is_a(part, "desc") ? 1 : 0;
      even_odd = even_odd || (part != clip && styles_.inherited(part, "clip-rule") == "evenodd");
    }
    if (shapes > 1 && even_odd && overlaps(shapes_in(clip, styles_)))
      add("`clip-rule: evenodd` on shapes that overlap");
    if (has(clip, "transform") &&
        clip.attribute("clipPathUnits").value() == std::string_view("objectBoundingBox"))
      add("a `transform` on a `<clipPath>` in `objectBoundingBox` units");
  }

  static bool overlaps(const Shapes& shapes) {
    std::optional<Box> earlier;
    for (const PlacedShape& shape : shapes.all) {
      const Box box = shape.outline.bounds();
      if (earlier && !earlier->intersected(box).empty()) return true;
      earlier = earlier.value_or(box).united(box);
    }
    return false;
  }

  void check_filter(const Element& filter) {
    if (!link_of(filter).empty()) add("a `<filter>` that links to another");
    const bool by_box = filter.attribute("primitiveUnits").value() == std::string_view("objectBoundingBox");
    for (const Element& step : filter.children()) {
      const std::string_view name = local_name(step.name());
      for (const char* input : {"in", "in2"}) {
        const std::string_view source = step.attribute(input).value();
        if (is_among(source, "BackgroundImage BackgroundAlpha FillPaint StrokePaint")) add(input, source);
      }
      if (name == "feImage" && trim(link_of(step).value()).starts_with('#'))
        add("an `<feImage>` of an element");
      if (by_box && (name == "feTurbulence" || name.ends_with("Lighting")))
        add(fmt::format("`<{}>` in `objectBoundingBox` units", name));
      if (!step.find_child([](const Element& light) { return is_a(light, "feSpotLight"); }).empty())
        add("`<feSpotLight>`");
    }
  }

  const Styles& styles_;
  Caveats found_;
  // What many a `use` names is looked at once.
  std::set<Element> turned_;
  std::set<Element> in_context_;
  std::map<Element, std::optional<Box>> symbol_bounds_;
};

}  // namespace

std::string inexact_in_text(const Element& element, const Styles& styles) {
  for (const auto& [name, harmless] : kUnreadInText) {
    const std::string value = styles.inherited(element, name);
    if (!value.empty() && !is_among(value, harmless)) return fmt::format("`{}: {}`", name, abbreviate(value));
  }
  if (styles.inherited(element, "text-decoration").find("overline") != std::string::npos)
    return "an `overline`";
  const std::string mode = styles.inherited(element, "writing-mode");
  if (mode.starts_with("tb") || mode.starts_with("vertical"))
    return fmt::format("`writing-mode: {}`", abbreviate(mode));
  if (element.attribute("side").value() == std::string_view("right")) return "`side: right`";
  for (const char* name : {"filter", "mask", "clip-path"}) {
    if (is_a(element, "tspan") && is_set(styles.own(element, name)))
      return fmt::format("a `{}` on a `<tspan>`", name);
  }
  return {};
}

Caveats marked_caveats(const Element& root) {
  Caveats caveats;
  for (const Element& element : elements_of(root)) note_marks(element, caveats);
  return caveats;
}

Caveats find_caveats(const Element& root, const Styles& styles) { return Finder(styles).find(root); }

}  // namespace cardlathe::svg
