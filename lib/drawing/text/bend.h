// Lays one placed line of text along a path.
#pragma once

#include "drawing/text/place.h"
#include "drawing/text/track.h"

namespace cardlathe::text {

// The point (x, y) of the line comes to lie x along the track, once `origin` is taken from it. Each letter
// turns about its own middle, and letters beyond an end go straight on. The track has a length.
PlacedText bend(const PlacedText& straight, const Track& track, Point origin);

}  // namespace cardlathe::text
