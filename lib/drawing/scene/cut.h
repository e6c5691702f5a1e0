// Where a piece is cut and folded, in millimetres from the top left of its box.
#pragma once

#include <memory>
#include <vector>

#include "base/hash.h"
#include "base/outline.h"

namespace cardlathe::scene {

using Polyline = std::vector<Point>;

struct Cut {
  // A rectangle may have round corners. Knives and shops cut those, so they are printed square.
  enum class Kind { rectangle, circle, hex, hex_flat, path };

  Kind kind = Kind::rectangle;
  Size size;
  Outline edge;  // Closed; its holes run the other way round.
  Outline slits;
  Outline folds;
  std::vector<Polyline> contours;  // The edge as straight lines.
  Hash hash;

  bool is_shaped() const { return kind != Kind::rectangle; }
  // Whether all of its box is kept.
  bool is_whole() const { return kind == Kind::rectangle && edge.as_box(); }
  // The edge, moved outwards. A negative distance moves it inwards.
  Outline grown(double distance) const;
  // How far the point lies outside the edge; inside, it is negative.
  double distance_to(Point point) const;
};
using CutRef = std::shared_ptr<const Cut>;

// A kind other than `path` fills its box. Of a path, the closed parts are the edge and the others slits.
CutRef make_cut(Cut::Kind kind, Size size, double radius = 0, const Outline& path = {}, Outline folds = {});
// `transform` must keep upright boxes upright.
CutRef transformed(const Cut& cut, Size size, const Matrix& transform);
// As the piece's back shows it.
CutRef mirrored(const Cut& cut);

// Each part as straight lines that stray less than a hundredth of a millimetre. A closed one ends on its
// first point.
std::vector<Polyline> polylines_of(const Outline& outline);
// What lies within `outer` but not within `inner`.
Outline area_between(const Outline& outer, const Outline& inner);

}  // namespace cardlathe::scene
