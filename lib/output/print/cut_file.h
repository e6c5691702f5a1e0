// The lines of a sheet for a cutting machine, at true size.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/words.h"
#include "drawing/scene/cut.h"

namespace cardlathe::print {

enum class CutFormat { svg, dxf };
constexpr auto words_of(CutFormat) { return words(".svg", ".dxf"); }

struct PlacedCut {
  scene::CutRef cut;
  Point corner;
};

// In millimetres from the top left of the page.
struct CutSheet {
  Size page;
  std::vector<PlacedCut> pieces;

  Hash hash() const;
};

// Cuts are red and folds are blue, each in a layer of its own.
std::string cut_file(const CutSheet& sheet, CutFormat format);
// Whether cut_file() gave just these bytes. A file holds its own hash, so that an edit shows.
bool is_untouched_cut_file(std::string bytes);

}  // namespace cardlathe::print
