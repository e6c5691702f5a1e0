// The table as a deck of one large card, which the renderer draws like any other.
#pragma once

#include "table/faces.h"

namespace cardlathe::table {

void draw_table(Table& table, const Faces& faces, ir::Sink& sink);

}  // namespace cardlathe::table
