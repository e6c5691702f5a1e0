// The shields, hexagons, arrows and plates beside the sections of a rules box.
#pragma once

#include "frontend/designer/draw/body.h"

namespace cardlathe::designer {

struct BadgeRoom {
  double column = 0;
  double height = 0;
};

// What the section's badge needs; nothing if it has none.
BadgeRoom badge_room(BodyKind kind, const Section& section);
// Centred in `column`.
void draw_badge(const BodyContext& context, BodyKind kind, const Section& section, const Box& column,
                ir::Nodes& nodes);
// A stat for which the frame has no place, at the right end of `row`. Gives the width that it took.
double draw_stat(const BodyContext& context, Stat kind, std::string_view text, const Box& row,
                 ir::Nodes& nodes);
void draw_pt_plate(const BodyContext& context, std::string_view pt, Point center, ir::Nodes& nodes);

}  // namespace cardlathe::designer
