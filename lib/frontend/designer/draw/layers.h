// A pack's layers as IR nodes.
#pragma once

#include <span>

#include "frontend/designer/card/coloring.h"
#include "frontend/designer/draw/rules_box.h"

namespace cardlathe::designer {

struct LayerContext {
  Size canvas;
  const Coloring& coloring;
  const RulesPlan& plan;
  Facts facts;
  ir::Role role = ir::Role::none;
  std::optional<Box> part;  // The zone of the part that is being drawn.
};

// Draws the layers whose condition holds and whose zone the card has.
void draw_layers(std::span<const Layer> layers, const LayerContext& context, ir::Nodes& nodes);

}  // namespace cardlathe::designer
