// Which cards a Card block makes: its rows, then the cases of its loops, then copies.
#pragma once

#include "frontend/goblin/generate/evaluator.h"

namespace cardlathe::goblin {

// The cards of one row and one case of each loop.
struct Batch {
  int copies = 0;
  std::vector<ir::CardError> errors;
};

// Gives false to stop.
using BatchVisitor = std::function<bool(const Position&, const Batch&)>;

// Visits those of the evaluator's deck that meet `conditions` and have cards.
void for_each_batch(Evaluator& evaluator, std::span<const Term> conditions, Position position,
                    const BatchVisitor& visit);

}  // namespace cardlathe::goblin
