// The drawing of a face, ready to paint. Units, pivots, wrapping and fitting are resolved, so outputs cannot
// disagree.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/compositing.h"
#include "base/outline.h"
#include "drawing/scene/cut.h"

namespace cardlathe::assets {
class Font;
struct Picture;
}  // namespace cardlathe::assets

namespace cardlathe::scene {

// Under `frame`, a linear gradient runs from x = 0 to x = 1 and a radial one fills the unit circle.
struct Gradient {
  bool radial = false;
  Matrix frame;
  std::vector<GradientStop> stops;
  Point focus;  // Where in its circle a radial one starts.
};

// From `from`, x runs to `to` and y at right angles to it.
Matrix frame_between(Point from, Point to);

using Paint = std::variant<Color, Gradient>;

struct Fill {
  Outline outline;
  Paint paint;
  FillRule rule = FillRule::nonzero;
  bool snap = false;  // Among pixels, a rectangle takes the nearest whole ones.
  double rim = 0;     // The width of an opaque line that will be drawn over all of its edge.
};

// Both are in the order of PDF's numbers, and of Cairo's.
enum class LineCap { butt, round, square };
enum class LineJoin { miter, round, bevel };

struct LineStyle {
  LineCap cap = LineCap::butt;
  LineJoin join = LineJoin::round;
  double miter_limit = 4;
  std::optional<double> gap;  // Between dashes; without it, as long as they are.
  double dash_offset = 0;
};

struct Stroke {
  Outline outline;
  Paint paint;
  double width = 0;
  double dash = 0;
  LineStyle style;
};

struct Glyph {
  unsigned id = 0;
  Point at;
};

// The next so many bytes of a run's text are drawn by so many glyphs.
struct Cluster {
  int bytes = 0;
  int glyphs = 0;
};

struct GlyphRun {
  std::shared_ptr<const assets::Font> font;
  Matrix em;                  // Size, squeeze and slant: from ems to the run's space, without a translation.
  std::vector<Glyph> glyphs;  // From left to right.
  Paint paint;
  Box ink;
  // For selecting and searching. Clusters follow the text, so in a right-to-left run they start at the last
  // glyph.
  std::string text;
  std::vector<Cluster> clusters;
  bool right_to_left = false;
};

struct Tint {
  Color color = kWhite;
  TintMode mode = TintMode::multiply;

  bool operator==(const Tint&) const = default;
};

// The part `crop` of the picture, in fractions of it, fills `box`.
struct Image {
  std::shared_ptr<const assets::Picture> picture;
  Box box;
  Box crop{0, 0, 1, 1};
  Tint tint;
  Scaling scaling = Scaling::smooth;

  // Where all of the picture would lie.
  Box uncropped() const;
};

struct Item;
using Items = std::vector<Item>;

// In order: the children are masked, clipped, given their shadow, transformed, then faded and blended as one.
struct Group {
  Items children;
  Matrix transform;
  std::optional<Outline> clip;
  std::optional<Items> mask;
  std::optional<Shadow> shadow;
  double opacity = 1;
  Blend blend = Blend::normal;
  FillRule clip_rule = FillRule::nonzero;

  // Around the masked and clipped children, before `transform`.
  Box content_bounds() const;
};

struct Item {
  using Content = std::variant<Fill, Stroke, GlyphRun, Image, Group>;

  // Works out the bounds.
  explicit Item(Content drawn);

  Content content;
  Box bounds;               // Holds all that it draws.
  bool is_legible = false;  // Text, an icon or a QR code, with nothing else.
};

Box bounds_of(const Items& items);
// How far a shadow's blur spreads.
double blur_reach(const Shadow& shadow);

// One side of a card, in millimetres from the top left of its trim.
struct Face {
  Size size;
  bool white_ground = true;
  CutRef cut;  // Pixels outside it are clear. If it is null, all are kept.
  Items items;
  bool white_outside = false;  // They are white instead.

  bool is_cut() const { return cut && !cut->is_whole(); }
};

}  // namespace cardlathe::scene
