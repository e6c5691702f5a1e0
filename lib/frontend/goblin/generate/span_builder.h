// Turns the evaluated `text` of a shape into spans.
#pragma once

#include "frontend/goblin/data/resources.h"
#include "frontend/goblin/generate/evaluator.h"
#include "frontend/goblin/properties.h"

namespace cardlathe::goblin {

std::vector<ir::TextSpan> build_spans(const Draft& draft, Evaluator& evaluator, Resources& resources);

// D005.
void warn_of_computed_icon(std::string_view code, Site site, Evaluator& evaluator, Resources& resources);

}  // namespace cardlathe::goblin
