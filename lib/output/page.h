// A page of a PDF. Lengths are millimetres from its top left.
#pragma once

#include <memory>
#include <vector>

#include "scene/scene.h"

namespace cardlathe::output {

// A face that prepare_for_pdf() has been through.
using PrintFace = std::shared_ptr<const scene::Face>;

struct PlacedFace {
  PrintFace face;
  Matrix to_page;
};

struct Page {
  Size size;
  std::vector<PlacedFace> faces;
  scene::Items marks;
  // The back of a sheet. If any back has a face, all are printed, so that no front lands on the back of
  // another.
  bool is_back = false;
};

}  // namespace cardlathe::output
