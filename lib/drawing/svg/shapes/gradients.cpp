#include "drawing/svg/shapes/gradients.h"

#include "base/number.h"
#include "base/strings.h"
#include "drawing/svg/tree/geometry.h"

namespace cardlathe::svg {
namespace {

constexpr std::size_t kLongestChain = 8;
// Of the radius. Renderers disagree about a focus on the rim or beyond it.
constexpr double kFurthestFocus = 0.99;

// A number, or a percentage of 1.
std::optional<double> parse_share(std::string_view text) {
  return text.ends_with('%') ? parse_length(text, 1) : parse_number(text);
}

}  // namespace

std::string_view Gradients::Chain::value(const char* name, std::string_view fallback, bool own_kind) const {
  for (const Element& link : links) {
    const pugi::xml_attribute attribute = link.attribute(name);
    if (!attribute.empty() && (!own_kind || is_a(link, local_name(links.front().name()))))
      return trim(attribute.value());
  }
  return fallback;
}

bool Gradients::read_stops(const Element& gradient, const Inherited& inherited,
                           std::vector<GradientStop>& stops) {
  for (const Element& stop : gradient.children()) {
    if (stop.type() != pugi::node_element || is_note(stop)) continue;
    const std::optional<Properties> own = reader_.read(stop, inherited);
    const std::optional<double> offset = parse_share(trim(stop.attribute("offset").as_string("0")));
    if (!is_a(stop, "stop") || !own || !offset) return false;
    stops.push_back({std::clamp(*offset, stops.empty() ? 0 : stops.back().offset, 1.0),
                     reader_.color_of(own->stop, *own)});
  }
  return true;
}

std::optional<Gradients::Chain> Gradients::read_chain(const Element& gradient) {
  Chain chain;
  for (Element link = gradient;; link = reader_.styles().target(link_of(link).value())) {
    if ((!is_a(link, "linearGradient") && !is_a(link, "radialGradient")) ||
        chain.links.size() == kLongestChain)
      return std::nullopt;
    const std::optional<Properties> own = reader_.read_in_place(link);
    if (!own || (chain.stops.empty() && !read_stops(link, *own, chain.stops))) return std::nullopt;
    chain.links.push_back(link);
    if (link_of(link).empty()) break;
  }
  const std::string_view units = chain.value("gradientUnits", "objectBoundingBox");
  const std::string_view transform = chain.value("gradientTransform", "");
  chain.by_box = units == "objectBoundingBox";
  chain.transform = parse_transform(transform);
  const bool sound = (chain.by_box || units == "userSpaceOnUse") && is_sound_transform(transform);
  return sound && chain.value("spreadMethod", "pad") == "pad" ? std::optional(chain) : std::nullopt;
}

std::optional<scene::Paint> Gradients::paint(const PaintChoice& choice, const Outline& shape, Size viewport) {
  const auto [slot, added] = chains_.try_emplace(choice.server);
  if (added) slot->second = read_chain(choice.server);
  const std::optional<Chain>& chain = slot->second;
  if (!chain || !reader_.spend(chain->stops.size() * sizeof(GradientStop))) return std::nullopt;
  if (chain->stops.empty()) return kBlack.with_opacity(0);

  bool sound = true;
  const auto length = [&](const char* name, std::string_view fallback, double whole) {
    const std::string_view text = chain->value(name, fallback, true);
    const std::optional<double> found = chain->by_box ? parse_share(text) : exact_length(text, whole);
    sound = sound && found && reader_.spend(text.size());
    return found.value_or(0);
  };
  scene::Gradient gradient{.radial = is_a(choice.server, "radialGradient"), .stops = chain->stops};
  if (gradient.radial) {
    const double radius = length("r", "50%", diagonal_of(viewport));
    const Point center{length("cx", "50%", viewport.width), length("cy", "50%", viewport.height)};
    const Point focus{length("fx", chain->value("cx", "50%", true), viewport.width),
                      length("fy", chain->value("cy", "50%", true), viewport.height)};
    gradient.frame = {radius, 0, 0, radius, center.x, center.y};
    gradient.focus = (focus - center) * (1 / radius);
    sound = sound && radius > 0 && std::hypot(gradient.focus.x, gradient.focus.y) <= kFurthestFocus;
  } else {
    const Point from{length("x1", "0", viewport.width), length("y1", "0", viewport.height)};
    gradient.frame = scene::frame_between(
        from, {length("x2", "100%", viewport.width), length("y2", "0", viewport.height)});
  }
  gradient.frame =
      (chain->by_box ? Matrix::onto(shape.bounds()) : Matrix()) * chain->transform * gradient.frame;
  if (!sound || !std::isnormal(gradient.frame.determinant())) return std::nullopt;
  for (GradientStop& stop : gradient.stops)
    stop.color = stop.color.with_opacity(choice.opacity * stop.color.a / 255);
  return gradient.stops.size() == 1 ? scene::Paint(gradient.stops.front().color) : std::move(gradient);
}

}  // namespace cardlathe::svg
