#include "assets/icons/pictograms.h"

namespace cardlathe::assets::icons {

Drawing wand(const Pen& pen) {
  return Figure(pen)
      .line("M0-150V490", pen.by_weight(84, 44, 76))
      .body(star(5, 272, 132).moved(0, -240))
      .turn(40)
      .solid(star(4, 116, 38).moved(-235, -245) + star(4, 100, 34).moved(270, 225))
      .done(840);
}

Drawing cudgel(const Pen& pen) {
  return Figure(pen)
      .body(shape(
          "M-62 440C-66 290-84 160-108 20L-212-78-160-136-126-106C-140-200-156-290-152-370-148-460-84-504 "
          "0-504"
          "S152-458 152-370C152-320 146-272 138-226L196-268 244-204 114-78C88 120 66 290 62 440 62 478 34 500"
          " 0 500S-62 478-62 440Z"))
      .groove("M-45-375C-48-320-42-270-34-220M22-90L12 20")
      .turn(40)
      .done(840);
}

Drawing baton(const Pen& pen) {
  const Region ferrule = symmetric("M0-490H104L84-330H0");
  return Figure(pen).body(slab(144, 800)).body(ferrule.spun(2)).body(slab(190, 112)).turn(40).done(840);
}

Drawing pentacle(const Pen& pen) {
  const std::vector<Point> corners = polygon(5, {pen.dark() ? 318.0 : 360.0}).points();
  const Outline pentagram = Outline::polygon({corners[0], corners[2], corners[4], corners[1], corners[3]});
  const double width = pen.pixel() ? 50 : pen.by_weight(40, 30, 42);
  return Figure(pen).body(disc(392)).mark(Region::stroke(pentagram, width, Corner::round, Cap::butt)).done();
}

Drawing starred_coin(const Pen& pen) {
  const Region rays = pen.cornered(star(8, pen.by_weight(300, 290, 272), 150), 16);
  return Figure(pen).body(disc(392)).mark(rays - disc(72)).done();
}

Drawing ring(const Pen& pen) {
  return Figure(pen)
      .body((disc(298) - disc(pen.by_weight(190, 186, 206))).moved(0, 104))
      .body(symmetric("M0-404H104L184-300 0-104"))
      .done(720);
}

Drawing goblet(const Pen& pen) {
  return Figure(pen)
      .body(symmetric("M0-384H280C296-150 224 4 52 58V226C64 286 134 308 212 322V384H0"))
      .seam("M-300-240H300")
      .solid(oval(196, 84).moved(0, 140))
      .done(700);
}

Drawing sword(const Pen& pen) {
  return Figure(pen)
      .body(symmetric("M0-572L92-430 80 200H0"))
      .groove("M0-385V100")
      .solid(symmetric("M0 172H140Q196 170 226 128L268 178Q232 256 146 256H0"))
      .solid(slab(84, 220).moved(0, 340) + disc(72).moved(0, 466))
      .turn(45)
      .done();
}

}  // namespace cardlathe::assets::icons
