// The table as a deck of one large card, which the renderer draws like any other.
#pragma once

#include "frontend/simulator/picture/faces.h"

namespace cardlathe::simulator {

void draw_table(Table& table, const Faces& faces, ir::Sink& sink);

}  // namespace cardlathe::simulator
