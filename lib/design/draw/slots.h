// Fills a layout's slots: cost, title, type line, rules, footer and the rest.
#pragma once

#include "design/draw/face_plan.h"

namespace cardlathe::design {

void draw_slots(const FacePlan& plan, ir::Nodes& nodes);

}  // namespace cardlathe::design
