// Draws a seat's open table: its furniture, and the cards in play.
#pragma once

#include "frontend/simulator/picture/card_picture.h"

namespace cardlathe::simulator {

// More than this many in one place could not be told apart.
constexpr std::size_t kMaxCardsDrawn = 150;

struct BoardPicture {
  Sketch sketch;
  Box bounds;  // Empty if there is nothing on it.
};

// A position is the middle of a card.
BoardPicture draw_board(const Seat& seat, const CardPainter& painter,
                        const std::vector<const Button*>& buttons);

// From `first`, each one `step` further, which the caller has made fit.
void draw_fan(Sketch& sketch, const CardPainter& painter, const Cards& cards, Point first, Point step);

}  // namespace cardlathe::simulator
