// Small decks as IR text, and ways to look at what they render to.
#pragma once

#include <map>

#include "base/color.h"
#include "drawing/assets/pixels.h"
#include "support/support.h"

namespace cardlathe::test {

Outcome cardrender(const std::vector<std::string>& arguments, const std::string& input = "");

// A deck `D` of cards one inch and ten units square. Each item holds a card's keys from `stem` on.
std::string deck_of(const std::vector<std::string>& cards, const std::string& resources = "");
// The keys of a card whose front is one colour.
std::string plain_front(const std::string& color);

assets::Bitmap decode(const std::string& png);
// At a place given in fractions of the bitmap.
Color color_at(const assets::Bitmap& bitmap, double x, double y);
bool near(Color a, Color b, int slack = 6);

assets::Bitmap rasterized(const std::string& pdf, int page, int dpi);
// The largest difference between the means of two blocks of pixels: edges may fall differently, colours and
// shapes not.
double worst_block(const assets::Bitmap& face, const assets::Bitmap& page, int left, int top);

std::map<std::string, std::string> folder_contents(const Path& folder);
std::vector<std::string> png_names(const Path& folder);

}  // namespace cardlathe::test
