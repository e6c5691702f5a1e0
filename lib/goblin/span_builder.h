// Turns the evaluated `text` of a shape into spans.
#pragma once

#include "goblin/evaluator.h"
#include "goblin/properties.h"
#include "goblin/resources.h"

namespace cardlathe::goblin {

std::vector<ir::TextSpan> build_spans(const Draft& draft, Evaluator& evaluator, Resources& resources);

// D005.
void warn_of_computed_icon(std::string_view code, Site site, Evaluator& evaluator, Resources& resources);

}  // namespace cardlathe::goblin
