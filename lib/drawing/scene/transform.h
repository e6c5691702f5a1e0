// Walks over a scene, and moves or turns a whole face.
#pragma once

#include <functional>

#include "drawing/scene/scene.h"

namespace cardlathe::scene {

// Every item, those within groups and masks too, with the matrix from its space to the outermost.
// `visit` may replace the item's content.
void visit_items(Items& items, const std::function<void(Item&, const Matrix&)>& visit,
                 const Matrix& outwards = {});

// The face's drawing under `transform`, on a face of another size.
Face reframed(Face face, Size size, const Matrix& transform);
// By 90 or -90 degrees, clockwise. The box of `size` stays at the origin.
Matrix quarter_turn(Size size, int degrees);
Face turned(Face face, int degrees);

}  // namespace cardlathe::scene
