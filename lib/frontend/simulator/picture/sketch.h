// The few shapes that the picture of a table is made of, in board units.
#pragma once

#include "ir/node.h"

namespace cardlathe::simulator {

constexpr Color kInk = Color::rgb(0x1B2230);
constexpr Color kChalk = Color::rgb(0xF2F0E8);
constexpr Color kGold = Color::rgb(0xF0C35A);
constexpr Color kSlate = Color::rgb(0x46536B);

struct Lettering {
  double size = 2;
  Color color = kChalk;
  ir::Pivot pivot = ir::Pivot::center_center;
  bool bold = true;
  double room = 200;  // What is wider is condensed, then shrunk, then cut.
};

class Sketch {
 public:
  // Each reference lasts until the next shape is added.
  ir::Node& add(ir::Node node) { return nodes_.emplace_back(std::move(node)); }
  ir::Node& rectangle(const Box& box, double radius, ir::Paint fill, ir::Stroke stroke = {});
  ir::Node& text(std::string_view text, Point at, const Lettering& lettering);
  // Wrapped, and shrunk or cut until it fits.
  void paragraph(std::string_view text, const Box& box, double size, Color color);
  // A short text on a round plate.
  void disc(std::string_view text, Point center, double diameter, Color color);
  // A text on a plate that fits it, whose `pivot` lies at `at`. Gives the plate.
  Box pill(std::string_view text, Point at, ir::Pivot pivot, double height, Color color, double room = 60);
  // Adds all of `other`, moved.
  void place(Sketch other, Point by = {});

  ir::Nodes take() { return std::move(nodes_); }

 private:
  ir::Nodes nodes_;
};

double pill_width(std::string_view text, double height, double room = 60);
// Ink or chalk, whichever reads better.
Color legible_on(Color plate);
ir::Gradient fade(Color top, Color bottom);
constexpr ir::Shadow kDropShadow{Color::rgb(0, 130), 0.15, 0.45, 1.1};

}  // namespace cardlathe::simulator
