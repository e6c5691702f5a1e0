// The tree that a face is made of. Lengths are deck units, or those of the enclosing group.
#pragma once

#include <memory>
#include <variant>
#include <vector>

#include "base/outline.h"
#include "base/source.h"
#include "ir/text.h"

namespace cardlathe::inline base {
constexpr auto words_of(FillRule) { return words("nonzero", "even_odd"); }
}  // namespace cardlathe::inline base

namespace cardlathe::ir {

// The point of a node's box that `x` and `y` place, and that it turns about.
enum class Pivot {
  top_left,
  top_center,
  top_right,
  center_left,
  center_center,
  center_right,
  bottom_left,
  bottom_center,
  bottom_right
};
constexpr auto words_of(Pivot) {
  return words("top_left", "top_center", "top_right", "center_left", "center_center", "center_right",
               "bottom_left", "bottom_center", "bottom_right");
}
// As fractions of the box.
constexpr Point fractions_of(Pivot pivot) {
  const int column = static_cast<int>(pivot) % 3;
  const int row = static_cast<int>(pivot) / 3;
  return {column * 0.5, row * 0.5};
}

// A side that is given, or `auto`: worked out from the content.
struct Length {
  enum class Kind { fixed, automatic };

  double value = 0;
  Kind kind = Kind::fixed;

  static constexpr Length automatic() { return {0, Kind::automatic}; }
  bool is_fixed() const { return kind == Kind::fixed; }
  bool operator==(const Length&) const = default;
};

struct Rect {
  double width = 0;
  double height = 0;
  double radius = 0;
  Paint color;
  Stroke stroke;
};

// One line, which never wraps.
struct Text : StyledText {
  // If it is wider than `width`, it is condensed as far as `squeeze`, then shrinks as far as `min_size`.
  std::optional<double> width;
  double squeeze = 1;
  // If there is one, the baseline follows this path, which is measured from the node's x and y.
  Outline along;
  Align align = Align::left;  // On that path.
  // Where the letters lie in its box, which is one em high, as in a TextBox with `trim`.
  VerticalAlign valign = VerticalAlign::top;
};

struct TextBox : StyledText {
  double width = 0;
  Length height;
  Align align = Align::left;
  VerticalAlign valign = VerticalAlign::top;
  double line_height = 1.3;
  Overflow overflow = Overflow::unset;
  ResourceRef hyphenate;  // A libhyphen pattern file.
  // `valign` places the letters rather than their lines, and the gap under the last line need not fit.
  bool trim = false;
  double paragraph_gap = 0;  // Ems added at each line end that the text holds.
  bool hanging = false;      // The lines after a bullet start where its words do.
};

struct Icon {
  std::string code;
  double size = 1;
  IconStyle style = IconStyle::flat_dark;
  Paint color = kBlack;
  Stroke stroke;
};

enum class Fit { contain, cover, stretch };
constexpr auto words_of(Fit) { return words("contain", "cover", "stretch"); }

struct Image {
  std::string src;      // As the author wrote it.
  ResourceRef picture;  // Never null: what is not there is a missing Resource.
  Length width;
  Length height;
  Fit fit = Fit::contain;
  Box crop{0, 0, 1, 1};  // The part of the picture to use, in fractions of it.
  double zoom = 1;       // Times the scale that `fit` gives.
  // The point of the picture, in fractions, that goes as near the centre as keeps the box covered.
  double focus_x = 0.5;
  double focus_y = 0.5;
  Color color = kWhite;
  TintMode tint = TintMode::multiply;
  Scaling scaling = Scaling::smooth;
  std::string mask = "none";  // Or `circle`, `rounded`, `icon:CODE`.
  std::optional<double> mask_radius;
  double radius = 0;
  Stroke stroke;
};

enum class QrLevel { l, m, q, h };
constexpr auto words_of(QrLevel) { return words("l", "m", "q", "h"); }

struct Qr {
  std::string data;
  double size = 1;
  QrLevel level = QrLevel::m;
  Color color = kBlack;
  Color background = kWhite;
};

// `d` is measured from the node's x and y. With `width` and `height` its bounds are stretched to that box,
// which the pivot then places.
struct PathShape {
  Outline d;
  std::optional<double> width;
  std::optional<double> height;
  FillRule fill_rule = FillRule::nonzero;
  Paint color;
  Stroke stroke;
};

struct Ellipse {
  double width = 0;
  double height = 0;
  Paint color;
  Stroke stroke;
};

constexpr int kMinPolygonSides = 3;
constexpr int kMaxPolygonSides = 64;

// Its corners lie on the ellipse that fills the box, the first at the top.
struct Polygon {
  double width = 0;
  double height = 0;
  int sides = kMinPolygonSides;
  std::optional<double> inner;  // Makes it a star, whose inner corners lie at this share of the radius.
  Paint color;
  Stroke stroke;
};

// From the node's x and y.
struct Line {
  double x2 = 0;
  double y2 = 0;
  Stroke stroke;
};

enum class Direction { row, column, grid };
constexpr auto words_of(Direction) { return words("row", "column", "grid"); }

enum class Placement { start, middle, end, between };
constexpr auto words_of(Placement) { return words("start", "middle", "end", "between"); }

// How a group places its children itself. Their x and y then only nudge them.
struct Flow {
  Direction direction = Direction::row;
  double gap = 0;
  double padding = 0;
  Placement justify = Placement::start;  // Along the flow.
  Placement align = Placement::start;    // Across it.
  int columns = 1;                       // Of a grid.
};

enum class Flip { none, horizontal, vertical };
constexpr auto words_of(Flip) { return words("none", "horizontal", "vertical"); }

struct Node;
using Nodes = std::vector<Node>;

// Children measure from the top left of its box.
struct Group {
  Length width;
  Length height;
  // Own units: children see the box as `x_units` by `y_units`.
  std::optional<double> x_units;
  std::optional<double> y_units;
  Matrix transform;  // Acts on the children first.
  Flip flip = Flip::none;
  double scale = 1;  // About the pivot, before `rotate`.
  double radius = 0;
  Paint color;  // Of the box.
  Stroke stroke;
  bool clip = false;  // To the box.
  Outline clip_path;  // In the children's units.
  Nodes mask;         // If there are any, their alpha multiplies the children's.
  Nodes children;
  std::optional<Flow> flow;
};

// What `--no-art` leaves out.
enum class Role { none, art, background };
constexpr auto words_of(Role) { return words("none", "art", "background"); }

// Where a node was written. The nodes that one piece of source makes share one.
using Origin = std::shared_ptr<const Place>;

using Shape = std::variant<Rect, Text, TextBox, Icon, Image, Qr, PathShape, Group, Ellipse, Polygon, Line>;

struct Node {
  Shape shape;
  double x = 0;
  double y = 0;
  Pivot pivot = Pivot::top_left;
  double rotate = 0;  // Degrees clockwise.
  double opacity = 1;
  Blend blend = Blend::normal;
  std::optional<Shadow> shadow;
  Role role = Role::none;
  // In PNG output, each edge of a Rect moves to the nearest pixel edge, as a picture's always do.
  bool snap = false;
  Origin origin;
  bool fill = false;  // In a row or a column, its side grows by an equal part of the room that is left.
  // Fractions of the parent's box, added to x, y and the sides (or x2 and y2): under a parent that fills,
  // only layout knows what `full` is.
  Box shares;
};

}  // namespace cardlathe::ir
