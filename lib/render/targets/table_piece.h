// What a card is in Tabletop Simulator.
#pragma once

#include "output/tabletop/tabletop.h"
#include "render/card_job.h"

namespace cardlathe::render {

// An empty pile of such pieces. The stock's `piece` decides, or else its shape and size.
tabletop::Pile pile_for(const CardJob& job);

}  // namespace cardlathe::render
