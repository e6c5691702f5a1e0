// The words that a face shows, for searching.
#pragma once

#include "drawing/scene/scene.h"

namespace cardlathe::scene {

// In the order in which they are drawn. Text that is invisible or off the face is left out.
std::string wording_of(const Face& face);

}  // namespace cardlathe::scene
