#include "drawing/icons/pictograms.h"

namespace cardlathe::icons {

Drawing acorn(const Pen& pen) {
  return Figure(pen)
      .body(symmetric("M0-120H258V20C258 200 150 310 52 348L0 408"))
      .body(symmetric("M0-296C190-296 330-210 330-70 330-44 314-30 288-30H0"))
      .line("M0-280C0-320 14-350 44-376", pen.by_weight(66, 40, 62))
      .groove("M-150 85C-142 150-112 200-68 238")
      .done(780);
}

Drawing planet(const Pen& pen) {
  constexpr double kRadius = 284;
  const double width = pen.by_weight(58, 36, 56);
  const Region orbit =
      Region::stroke(Outline::ellipse({-432, -128, 864, 256}), width, Corner::round, Cap::butt);
  const Region near_side = orbit & slab(2 * kEm, kEm).moved(0, kEm / 2);
  Figure figure(pen);
  figure.add(orbit).body(disc(kRadius));
  if (pen.dark()) figure.mark(near_side.grown(pen.fine()) & disc(kRadius + 1));
  return figure.add(near_side).turn(-24).done(940);
}

Drawing cloud(const Pen& pen) {
  const Region puffs = disc(168).moved(-250, 112) + disc(232).moved(-50, -66) + disc(140).moved(186, -30) +
                       disc(156).moved(262, 124);
  return Figure(pen).body(puffs + slab(512, 200).moved(6, 180)).done(920);
}

Drawing knife(const Pen& pen) {
  return Figure(pen)
      .body(shape("M-84-540C60-430 134-250 134-40V140H-84Z"))
      .body(shape("M-84 130H56V400C56 430 76 444 76 470 76 500 46 516-4 516-54 516-84 490-84 440Z"))
      .turn(36)
      .done(800);
}

Drawing gem(const Pen& pen) {
  return Figure(pen)
      .body(symmetric("M0-420L316-190V190L0 420"))
      .seam("M0-190L165 115H-165Z")
      .seam("M0-420V-190L316-190 165 115 316 190M0-190L-316-190-165 115-316 190M-165 115L0 420 165 115")
      .done(740);
}

// Dark in every style: that is what it shows.
Drawing dark_card(const Pen& pen) {
  const Region moon = disc(170) - disc(146).moved(84, -52);
  return Figure(pen).solid(pen.cornered(slab(600, 792), 90) - moon.moved(6, 0)).done(716);
}

Drawing arrow(const Pen& pen) {
  const Region feather = symmetric("M0 190L128 290V378L0 278");
  return Figure(pen)
      .body(symmetric("M0-545L168-210 0-252"))
      .line("M0-250V370", pen.by_weight(62, 36, 56))
      .solid(feather + feather.moved(0, 136))
      .turn(42)
      .move(14, -14)
      .done(840);
}

Drawing talisman(const Pen& pen) {
  return Figure(pen)
      .body(symmetric("M0-400L420 0 0 400"))
      .seam("M-140-267L280 133M-280-133L140 267M140-267L-280 133M280-133L-140 267")
      .done();
}

}  // namespace cardlathe::icons
