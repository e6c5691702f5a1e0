// What an SVG holds but never shows. It is taken out first, so that it costs nothing and causes no error.
#pragma once

#include "drawing/svg/tree/style.h"

namespace cardlathe::svg {

// Whether it is drawn only where something refers to it.
bool is_definition(const Element& element);

// Scripts, metadata, editors' own elements, and the alternatives that are not chosen. librsvg would pick a
// language by the environment, so the choice is made here: English.
void remove_undrawn(Element parent);
// Those, and hidden layers that nothing refers to.
Status remove_unseen(const Element& root);

// All but the definitions that nothing drawn leads to.
std::vector<Element> elements_in_use(const Element& root, const Styles& styles);

}  // namespace cardlathe::svg
