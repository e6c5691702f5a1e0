// What is done to a laid-out face for the sake of where it is going.
#pragma once

#include <functional>

#include "scene/scene.h"

namespace cardlathe::output {

// Every item, those within groups and masks too, with the matrix from its space to the outermost.
// `visit` may replace the item's content.
void visit_items(scene::Items& items, const std::function<void(scene::Item&, const Matrix&)>& visit,
                 const Matrix& outwards = {});

// The face's drawing under `transform`, on a face of another size.
scene::Face reframed(scene::Face face, Size size, const Matrix& transform);
// By 90 or -90 degrees, clockwise.
scene::Face turned(scene::Face face, int degrees);

// Replaces live text by its outlines.
void outline_text(scene::Items& items);

// The trim line and, `safe` millimetres inside it, the safe zone.
scene::Items guides(Size trim, double safe);

}  // namespace cardlathe::output
