#include "frontend/designer/card/coloring.h"

#include "frontend/designer/mana.h"
#include "frontend/designer/phrases.h"

namespace cardlathe::designer {
namespace {

using ColorKind = FrameColor::Kind;

double luminance(Color color) { return (0.2126 * color.r + 0.7152 * color.g + 0.0722 * color.b) / 255; }

PaletteId palette_of(char letter) { return static_cast<PaletteId>(kColorLetters.find(letter)); }

bool is_light(Color color) { return luminance(color) > 0.5; }

FrameColor automatic_color(std::string_view colors, std::string_view type_line) {
  const bool land = has_word(type_line, "Land");
  switch (colors.size()) {
    case 0:
      return {ColorKind::palette, land                              ? PaletteId::land
                                  : has_word(type_line, "Artifact") ? PaletteId::artifact
                                                                    : PaletteId::colorless};
    case 1: return {ColorKind::palette, palette_of(colors[0])};
    case 2: return {ColorKind::gradient, palette_of(colors[0]), palette_of(colors[1])};
    default: return {ColorKind::palette, PaletteId::gold};
  }
}

Tones tones_of(const FrameColor& color, const Pack& pack) {
  if (color.kind == ColorKind::custom) {
    const Color c{color.custom.r, color.custom.g, color.custom.b};
    Tones tones{{mix(c, kWhite, 0.45), c, mix(c, kBlack, 0.5), mix(c, kBlack, 0.82), mix(c, kWhite, 0.86),
                 Color::rgb(0x151515)}};
    tones[Tone::plate] = c;
    return tones;
  }
  Tones tones = pack.palettes[color.first];
  if (color.kind != ColorKind::gradient) return tones;
  const Color tints[] = {tones[Tone::tint], pack.palettes[color.second][Tone::tint]};
  for (std::size_t i = 0; i < tones.values.size(); ++i)
    tones.values[i] = mix(tones.values[i], pack.palettes[color.second].values[i], 0.5);
  // No ink can be read on what lies halfway between a light tint and a dark one.
  if (is_light(tints[0]) != is_light(tints[1])) tones[Tone::tint] = is_light(tints[0]) ? tints[1] : tints[0];
  tones[Tone::plate] = pack.palettes[PaletteId::gold][Tone::plate];
  return tones;
}

std::pair<Color, double> box_paint(const RulesBox& box, DefaultBox default_box, const Tones& tones,
                                   Color ground) {
  constexpr double kTintOpacity = 0.8;
  constexpr double kLightOpacity = 0.92;
  switch (box.kind) {
    case BoxKind::dark: return {Color::rgb(0x141414), 0.85};
    case BoxKind::light: return {Color::rgb(0xF2ECDC), kLightOpacity};
    case BoxKind::tint: return {box.tint, box.opacity.value_or(kTintOpacity)};
    case BoxKind::automatic: break;
  }
  if (default_box != DefaultBox::tint)
    return {default_box == DefaultBox::paper ? ground : tones[Tone::box], 1};
  return {tones[Tone::tint], is_light(tones[Tone::tint]) ? kLightOpacity : kTintOpacity};
}

void color_box(const Effective& card, DefaultBox default_box, Color ground, SvgValues& svg) {
  Tones& tones = svg.tones;
  const auto [fill, own_opacity] = box_paint(card.frame.rules_box, default_box, tones, ground);
  const double boost = card.tuning.rules_box_opacity.value_or(0);
  const double opacity = own_opacity + (1 - own_opacity) * boost;
  constexpr double kTypicalArt = 0.2;
  tones[Tone::box_fill] = fill;
  tones[Tone::box_ink] =
      luminance(fill) * opacity + kTypicalArt * (1 - opacity) > 0.5 ? tones[Tone::ink] : kWhite;
  tones[Tone::pt_ink] = luminance(tones[Tone::mid]) > 0.45 ? tones[Tone::ink] : kWhite;
  if (default_box == DefaultBox::paper) tones[Tone::plate] = ground;
  tones[Tone::plate_ink] = is_light(tones[Tone::plate]) ? tones[Tone::ink] : kWhite;
  tones[Tone::ground_ink] = is_light(ground) ? tones[Tone::ink] : Color::rgb(0xF2F2F2);
  svg.measures[Measure::box_opacity] = opacity;
  svg.measures[Measure::box_boost] = boost;
}

}  // namespace

PaletteId Coloring::card_color(std::size_t index) const {
  return letters.empty() ? PaletteId::colorless : palette_of(letters[std::min(index, letters.size() - 1)]);
}

Coloring color_face(const Effective& card, std::string_view colors, std::string_view type_line,
                    const Pack& pack, DefaultBox default_box, Color ground) {
  const CardData& data = card.design.card;
  const bool automatic = card.frame.color.kind == ColorKind::automatic;
  const FrameColor color = automatic ? automatic_color(colors, type_line) : card.frame.color;

  Coloring coloring{
      .svg = {.tones = tones_of(color, pack)},
      .picture = color.first,
      .letters = in_color_order(colors.empty() ? std::string_view(data.color_identity) : colors)};
  if (colors.size() == 2) coloring.letters = colors;
  if (color.kind == ColorKind::custom) coloring.tint = coloring[Tone::mid];
  if (color.kind == ColorKind::gradient) {
    coloring.svg.two_colors = {pack.palettes[color.first][Tone::mid], pack.palettes[color.second][Tone::mid]};
    if (automatic) {
      coloring.picture = PaletteId::gold;
    } else {
      coloring.faded_in = color.second;
    }
  }
  if (automatic && colors.size() > 1 && has_word(type_line, "Land"))
    coloring.svg.tones[Tone::plate] = pack.palettes[PaletteId::land][Tone::plate];
  color_box(card, default_box, ground, coloring.svg);
  return coloring;
}

}  // namespace cardlathe::designer
