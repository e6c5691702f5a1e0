// The colours of one face.
#pragma once

#include "frontend/designer/card/effective.h"
#include "frontend/designer/pack/pack.h"

namespace cardlathe::designer {

struct Coloring {
  SvgValues svg;  // Of the measures, only the box's opacity and boost.
  // What `{color}` stands for, and what fades in from the right or tints it.
  PaletteId picture = PaletteId::colorless;
  std::optional<PaletteId> faded_in;
  std::optional<Color> tint;
  // The card's own colours, whatever its frame.
  std::string letters;

  Color operator[](Tone tone) const { return svg.tones[tone]; }
  Color of(const PackColor& color) const {
    return std::holds_alternative<Tone>(color) ? svg.tones[std::get<Tone>(color)] : std::get<Color>(color);
  }
  // What `{color1}` or `{color2}` stands for.
  PaletteId card_color(std::size_t index) const;
};

// `colors` are what frame_colors() gives.
Coloring color_face(const Effective& card, std::string_view colors, std::string_view type_line,
                    const Pack& pack, DefaultBox default_box, Color ground);

}  // namespace cardlathe::designer
