// Each kind of node is one function, which draws it in its own box. node.cpp then places that box.
#pragma once

#include "drawing/icons/icons.h"
#include "drawing/layout/layout.h"

namespace cardlathe::layout {

// Where something lies that players must be able to read.
struct Legible {
  Box ink;
  ir::Origin origin;
  bool is_text = true;  // An icon may run off the card on purpose.
};

// Measured from the top left of the box.
struct Drawing {
  Size box;
  scene::Items items;
  std::vector<Legible> legible;
  std::vector<NodeBox> boxes;  // If they are kept. The first is that of the node itself.
  double text_scale = 1;

  void append(Drawing other);
  // Replaces the items by `group` holding them.
  void wrap(scene::Group group);
};

struct Context {
  const ir::Stock& stock;
  const assets::DecodeErrors& decode_errors;
  std::vector<Problem>& problems;
  const ir::Node* node = nullptr;
  Boxes boxes = Boxes::omit;

  void report(const char* code, Severity severity, std::string message, std::string hint = {}) const {
    problems.push_back({code, severity, std::move(message), std::move(hint), node->origin});
  }
};

Drawing draw(const ir::Rect& rect, const Context& context);
Drawing draw(const ir::PathShape& path, const Context& context);
Drawing draw(const ir::Ellipse& ellipse, const Context& context);
Drawing draw(const ir::Polygon& polygon, const Context& context);
Drawing draw(const ir::Line& line, const Context& context);
Drawing draw(const ir::Text& text, const Context& context);
Drawing draw(const ir::TextBox& box, const Context& context);
Drawing draw(const ir::Icon& icon, const Context& context);
Drawing draw(const ir::Image& image, const Context& context);
Drawing draw(const ir::Qr& qr, const Context& context);
Drawing draw(const ir::Group& group, const Context& context);

// The node in its own box, whatever its kind.
Drawing draw_unplaced(const ir::Node& node, const Context& outer);
// Puts a node's drawing where its parent sees it, with its pivot at `at`.
Drawing place(Drawing drawing, const ir::Node& node, Point at);
Drawing draw_node(const ir::Node& node, const Context& outer);

// From the stock's icon font if it has one, else built in. Null for an unknown code.
std::shared_ptr<const icons::IconGlyph> choose_icon(std::string_view icon_code, ir::IconStyle style,
                                                    const Context& context);

// Gradients run across `box`.
void add_fill(scene::Items& items, Outline outline, const ir::Paint& paint, const Box& box,
              FillRule rule = FillRule::nonzero);
void add_stroke(scene::Items& items, Outline outline, const ir::Stroke& stroke, const Box& box);
// Nothing if it would leave no mark.
std::optional<scene::Paint> resolve(const ir::Paint& paint, const Box& box);

}  // namespace cardlathe::layout
