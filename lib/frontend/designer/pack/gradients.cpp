#include "frontend/designer/pack/gradients.h"

#include <fmt/format.h>

namespace cardlathe::designer {

namespace {

struct Stop {
  double offset;
  Color color;
  double opacity = 1;
};

struct Ramp {
  std::vector<Stop> stops;
  Point end{0, 1};
};

struct Gradient {
  std::string_view english;
  std::string_view spanish;
  Ramp (*ramp)(const SvgValues&);
};

Ramp frame_ramp(const SvgValues& v) {
  if (v.two_colors) return {{{0.35, v.two_colors->first}, {0.65, v.two_colors->second}}, {1, 0}};
  return {{{0, v.tones[Tone::light]}, {0.45, v.tones[Tone::mid]}, {1, v.tones[Tone::dark]}}};
}

Ramp shine_ramp(const SvgValues& v) {
  if (v.two_colors) return {{{0, kWhite, 0.45}, {0.45, kWhite, 0}, {1, kBlack, 0.4}}};
  return {{{0, kWhite, 0.1}, {0.5, kWhite, 0}, {1, kBlack, 0.1}}};
}

Ramp side_ramp(const SvgValues&) {
  return {{{0, kWhite, 0.3}, {0.3, kWhite, 0}, {0.55, kWhite, 0.22}, {1, kBlack, 0.28}}, {1, 1}};
}

Ramp veins_ramp(const SvgValues&) {
  return {{{0, kWhite, 0},
           {0.12, kWhite, 0.16},
           {0.2, kWhite, 0},
           {0.42, kBlack, 0.12},
           {0.5, kWhite, 0},
           {0.7, kWhite, 0.14},
           {0.8, kWhite, 0},
           {0.93, kBlack, 0.12}},
          {1, 0.6}};
}

Ramp between(Color top, Color bottom) { return {{{0, top}, {1, bottom}}}; }

Ramp greys(std::uint32_t top, std::uint32_t middle, std::uint32_t bottom) {
  return {{{0, Color::rgb(top)}, {0.5, Color::rgb(middle)}, {1, Color::rgb(bottom)}}};
}

constexpr Gradient kGradients[] = {
    {"frame", "marco", frame_ramp},
    {"shine", "brillo", shine_ramp},
    {"panel", "panel", [](const SvgValues& v) { return between(v.tones[Tone::dark], v.tones[Tone::tint]); }},
    {"ptPanel", "panelfr",
     [](const SvgValues& v) { return between(v.tones[Tone::light], v.tones[Tone::mid]); }},
    {"cream", "crema",
     [](const SvgValues& v) {
       return between(v.tones[Tone::box], mix(v.tones[Tone::box], v.tones[Tone::dark], 0.12));
     }},
    {"side", "lateral", side_ramp},
    {"veins", "vetas", veins_ramp},
    {"bevel", "bisel", [](const SvgValues&) { return greys(0xFFFFFF, 0xBDBDBD, 0xF0F0F0); }},
    {"bar", "barra", [](const SvgValues&) { return greys(0x5A5A5A, 0x2A2A2A, 0x3C3C3C); }},
};

const Gradient* find_gradient(std::string_view id) {
  const auto* found =
      std::ranges::find_if(kGradients, [&](const Gradient& g) { return g.english == id || g.spanish == id; });
  return found == std::end(kGradients) ? nullptr : found;
}

}  // namespace

std::optional<ir::Gradient> named_gradient(std::string_view id, const SvgValues& values) {
  const Gradient* found = find_gradient(id);
  if (found == nullptr) return std::nullopt;
  const Ramp ramp = found->ramp(values);
  ir::Gradient gradient{.to = ramp.end};
  for (const Stop& stop : ramp.stops)
    gradient.stops.push_back({stop.offset, stop.color.with_opacity(stop.opacity)});
  return gradient;
}

void append_gradient(std::string& svg, std::string_view id, const SvgValues& values) {
  const Ramp ramp = find_gradient(id)->ramp(values);
  svg += fmt::format(R"(<linearGradient id="{}" x1="0" y1="0" x2="{}" y2="{}">)", id, ramp.end.x, ramp.end.y);
  for (const Stop& stop : ramp.stops) {
    svg += fmt::format(R"(<stop offset="{}" stop-color="{}" stop-opacity="{}"/>)", stop.offset,
                       opaque_hex(stop.color), stop.opacity);
  }
  svg += "</linearGradient>";
}

std::string opaque_hex(Color color) { return Color{color.r, color.g, color.b}.hex(); }

std::vector<std::string_view> gradient_ids() {
  std::vector<std::string_view> ids;
  for (const Gradient& gradient : kGradients) {
    ids.push_back(gradient.english);
    if (gradient.spanish != gradient.english) ids.push_back(gradient.spanish);
  }
  return ids;
}

}  // namespace cardlathe::designer
