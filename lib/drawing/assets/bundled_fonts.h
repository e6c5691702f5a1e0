// The fonts inside the library. No system font is ever used.
#pragma once

#include <span>
#include <string_view>

#include "drawing/assets/font.h"

namespace cardlathe::assets {

struct BundledFont {
  std::string_view family;  // As the IR names it; the colour emoji are `emoji`.
  int weight;
  bool italic;
  std::string_view file;
  std::optional<double> ascent;  // Where Goblin fixes the baseline.

  // Opened on first use.
  const FontHandle& open() const;
};

// The families that cards can name, and the emoji.
std::span<const BundledFont> bundled_fonts();

// The family for the signs and scripts that all of those lack.
constexpr std::string_view kLastFallback = "dejavu";
// Its glyph for a character that means nothing by itself would hide a missing icon font, or damaged text.
bool suits_last_fallback(char32_t c);

// How badly a file suits the style wanted: the slant counts first, then the distance in weight.
int style_distance(int weight, bool italic, int wanted_weight, bool wanted_italic);
// The file of `family` that suits best. The family must exist.
const BundledFont& nearest_bundled_font(std::string_view family, int weight, bool italic);

}  // namespace cardlathe::assets
