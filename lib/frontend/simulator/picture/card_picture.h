// Draws cards: the deck's own faces, or plain ones made from the database.
#pragma once

#include "frontend/simulator/picture/faces.h"
#include "frontend/simulator/picture/sketch.h"
#include "frontend/simulator/runtime/reads.h"

namespace cardlathe::simulator {

class CardPainter {
 public:
  // `buttons` are all that are shown at the table.
  CardPainter(Table& table, const Faces& faces, const std::vector<const Button*>& buttons);

  // Of an upright card.
  Size size() const { return size_; }
  // The face or the back, as its controller sees it, with its counters, size and tags.
  void draw(Sketch& sketch, const Card& card, Point center) const;
  // Down its right edge. They are drawn apart, so that the next card of a fan does not cover them.
  void draw_buttons(Sketch& sketch, const Card& card, Point center) const;
  Box bounds(const Card& card, Point center) const;

 private:
  ir::Group printed(const ir::Card& source, const ir::Nodes& face) const;
  ir::Group plain_front(const Card& card) const;
  ir::Group plain_back() const;
  ir::Group blank(ir::Paint color, Sketch sketch) const;
  void draw_marks(Sketch& sketch, const Card& card, const Box& box) const;

  Table& table_;
  const Faces& faces_;
  std::multimap<const Card*, const Button*> buttons_;
  Size size_;
};

Color button_color(const Button& button);

}  // namespace cardlathe::simulator
