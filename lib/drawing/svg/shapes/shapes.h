// An SVG that holds only what the scene can say, as scene items. It then needs neither librsvg nor Cairo's
// PDF writer, and stays the same picture.
#pragma once

#include "drawing/scene/scene.h"
#include "drawing/svg/tree/document.h"

namespace cardlathe::svg {

struct SceneShapes {
  scene::Items items;  // At the picture's own size. Its page does not cut them.
  std::size_t bytes = 0;
  bool uses_tint = false;
};

// The root has its size written in it, and remove_undrawn() has been through it. `tint` is `currentColor`.
// Nothing if anything that shows is off the allow-list.
std::optional<SceneShapes> to_shapes(const Element& root, Color tint);

}  // namespace cardlathe::svg
