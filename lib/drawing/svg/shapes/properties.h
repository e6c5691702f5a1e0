// The allow-list of attributes and CSS properties. Whatever is not named here, or has a value that is not
// read exactly, sends the whole SVG to librsvg.
#pragma once

#include "drawing/scene/scene.h"
#include "drawing/svg/tree/style.h"

namespace cardlathe::svg {

struct PaintChoice {
  enum class Kind { none, color, current_color, server };

  Kind kind = Kind::none;
  Color color;
  Element server;
  double opacity = 1;
};

// What an element hands down.
struct Inherited {
  PaintChoice fill{PaintChoice::Kind::color};
  PaintChoice stroke;
  std::optional<Color> color;  // Nothing: the picture's tint.
  FillRule fill_rule = FillRule::nonzero;
  FillRule clip_rule = FillRule::nonzero;
  double stroke_width = 1;
  double dash = 0;
  scene::LineStyle line{.join = scene::LineJoin::miter};
  bool stroke_first = false;
  bool visible = true;
};

struct Properties : Inherited {
  Matrix transform;
  Element clip;
  double opacity = 1;
  PaintChoice stop{PaintChoice::Kind::color};
  bool displayed = true;
  bool overflows = false;
};

// Reads the elements of one document, and counts what that costs, since `use` can repeat them without end.
class PropertyReader {
 public:
  PropertyReader(const Styles& styles, Color tint) : styles_(styles), tint_(tint) {}

  const Styles& styles() const { return styles_; }
  std::optional<Properties> read(const Element& element, const Inherited& outer);
  // Of a definition, which inherits from where it stands rather than from what uses it.
  std::optional<Properties> read_in_place(const Element& element);

  // For a choice that is a colour or `currentColor`.
  Color color_of(const PaintChoice& choice, const Inherited& inherited);
  bool used_tint() const { return used_tint_; }

  // In bytes, of text that is read or of memory. False once there have been too many.
  bool spend(std::size_t bytes);

 private:
  const Styles& styles_;
  Color tint_;
  bool used_tint_ = false;
  std::size_t spent_ = 0;
};

// As parse_length(), but nothing for one that depends on a font.
std::optional<double> exact_length(std::string_view text, std::optional<double> whole = {});
// Whether it is a title or a description.
bool is_note(const Element& element);

}  // namespace cardlathe::svg
