// A `CardFace`: a group that holds another card's own nodes, so it stays a drawing and is hashed with its
// face.
#pragma once

#include "frontend/goblin/generate/evaluator.h"
#include "frontend/goblin/properties.h"

namespace cardlathe::goblin {

// `nodes` counts on from the other CardFaces of the same face.
void fill_card_face(const Draft& draft, Site site, Evaluator& evaluator, std::size_t& nodes,
                    ir::Group& group);

}  // namespace cardlathe::goblin
