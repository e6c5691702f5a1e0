// Fills a layout's slots: cost, title, type line, rules, footer and the rest.
#pragma once

#include "frontend/designer/draw/face_plan.h"

namespace cardlathe::designer {

void draw_slots(const FacePlan& plan, ir::Nodes& nodes);

}  // namespace cardlathe::designer
