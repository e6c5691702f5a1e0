// The catalogue of built-in icons, as a deck whose cards are A4 pages.
#pragma once

#include "ir/deck.h"

namespace cardlathe::icons {

// A page that compares all styles, then every icon with its codes in each of `styles`.
void write_icon_pages(const std::vector<ir::IconStyle>& styles, ir::Sink& sink);

}  // namespace cardlathe::icons
