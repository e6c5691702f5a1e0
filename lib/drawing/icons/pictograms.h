// The icons that are pictures of things.
#pragma once

#include "drawing/icons/figure.h"

namespace cardlathe::icons {

// suits.cpp: the French, seasonal and historical suits.
Drawing heart(const Pen& pen);
Drawing diamond(const Pen& pen);
Drawing club(const Pen& pen);
Drawing spade(const Pen& pen);
Drawing spring_leaf(const Pen& pen);
Drawing sun(const Pen& pen);
Drawing sickle(const Pen& pen);
Drawing snowflake(const Pen& pen);
Drawing bullet(const Pen& pen);
Drawing cross(const Pen& pen);
Drawing five_point_star(const Pen& pen);
Drawing crown(const Pen& pen);
Drawing anchor(const Pen& pen);
Drawing castle(const Pen& pen);
Drawing ivy_leaf(const Pen& pen);
Drawing eagle(const Pen& pen);

// tarot.cpp
Drawing wand(const Pen& pen);
Drawing cudgel(const Pen& pen);
Drawing baton(const Pen& pen);
Drawing pentacle(const Pen& pen);
Drawing starred_coin(const Pen& pen);
Drawing ring(const Pen& pen);
Drawing goblet(const Pen& pen);
Drawing sword(const Pen& pen);

// heckadeck.cpp
Drawing acorn(const Pen& pen);
Drawing planet(const Pen& pen);
Drawing cloud(const Pen& pen);
Drawing knife(const Pen& pen);
Drawing gem(const Pen& pen);
Drawing dark_card(const Pen& pen);
Drawing arrow(const Pen& pen);
Drawing talisman(const Pen& pen);

// curiosities.cpp: the joker, coins that did not land, and Zener's five signs.
Drawing joker(const Pen& pen);
Drawing coin_on_edge(const Pen& pen);
Drawing coin_in_sofa(const Pen& pen);
Drawing zener_circle(const Pen& pen);
Drawing zener_plus(const Pen& pen);
Drawing zener_waves(const Pen& pen);
Drawing zener_square(const Pen& pen);
Drawing zener_star(const Pen& pen);

}  // namespace cardlathe::icons
