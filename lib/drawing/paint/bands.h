// Cuts a face into stretches of rows. Cards of one deck differ mostly in their words and photographs, so the
// stretches between those recur, and need be painted and compressed only once.
#pragma once

#include "base/hash.h"
#include "drawing/scene/scene.h"

namespace cardlathe::paint {

// An item that is not a mere group, and the matrix from its space to pixels.
struct Piece {
  const scene::Item* item;
  Matrix to_device;
};

// It points into its face. Its pixels depend on nothing but what `key` hashes.
struct Band {
  Size face_pixels;
  Box area;
  std::vector<Piece> pieces;
  Hash key;
  bool likely_unique = false;
};

Matrix to_pixels(const scene::Face& face, Size pixels);
// From the top down. Where they part depends only on the face, and is never within `margin` rows of its top
// or bottom.
std::vector<Band> split_into_bands(const scene::Face& face, Size pixels, double margin = 0);
// The areas in which to paint it, from the top down: several if it is huge.
std::vector<Box> strips_of(const Band& band);
// One band, without a key.
Band whole_face(const scene::Face& face, Size pixels);
// Some whole rows of it, without a key.
Band band_at(const scene::Face& face, Size pixels, const Box& area);
Hash key_of(const scene::Face& face, const Band& band);

}  // namespace cardlathe::paint
