// A page of a PDF. Lengths are millimetres from its top left.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "drawing/scene/scene.h"
#include "output/pdf/pdf_content.h"

namespace cardlathe::pdf {

// In points from the top left of its trim, so that equal faces are equal text wherever they lie.
struct PaintedFace {
  Size size;
  PdfContent content;
};
using PrintFace = std::shared_ptr<const PaintedFace>;

struct PlacedFace {
  PrintFace face;
  Matrix to_page;
  Box shown;       // The trim and as much bleed as there is room for, in the face's space.
  Outline within;  // Unless it is empty, it bounds that further.
};

constexpr double kLabelSize = 2.2;

// Room for a line of text, whose baseline starts at the origin.
struct LabelPlace {
  Matrix to_page;
  double width = 0;
};

struct Page {
  Size size;
  std::vector<PlacedFace> faces;
  scene::Items marks;
  // The back of a sheet. If any back has a face, all are printed, so that no front lands on the back of
  // another.
  bool is_back = false;
  bool comes_last = false;  // After all pages that do not.
  int sheet = 1;
  std::optional<Box> trim;  // Of a page that is one face; the rest of it is bleed.
  std::optional<LabelPlace> label;
  std::string note;  // What its label must say, even if none is asked for.
};

}  // namespace cardlathe::pdf
