// Takes what a reader gives on through layout and paint, where its numbers do their harm.
#pragma once

#include <functional>

#include "ir/deck.h"

namespace cardlathe::fuzz {

// On a poker card, 20 units wide, unless `stock` says otherwise.
void draw(const ir::Nodes& nodes, const ir::Stock& stock = {63.5, 88.9, 20, 28});

enum class Depth { layout, paint };

// Draws the first few cards that `front_end` makes, and requires that their IR reads back as it was written.
void draw_deck(Depth depth, const std::function<void(ir::Sink&)>& front_end);

}  // namespace cardlathe::fuzz
