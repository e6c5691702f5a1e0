#include "drawing/icons/pictograms.h"

namespace cardlathe::icons {

Drawing wand(const Pen& pen) {
  return Figure(pen)
      .line("M0-150V490", pen.by_weight(84, 44, 76))
      .body(star(5, 272, 132).moved(0, -240))
      .turn(40)
      .add(pen.cornered(star(4, 116, 40).moved(-235, -245) + star(4, 100, 36).moved(270, 225), 10))
      .done(840);
}

Drawing cudgel(const Pen& pen) {
  return Figure(pen)
      .body(symmetric("M0-510C92-510 164-456 164-356 164-170 76 110 66 440 66 480 36 502 0 502"))
      .stem(shape("M-60 70L-232-70-180-138-60-70Z") + shape("M80-60L272-208 222-278 80-200Z"))
      .groove("M-58-370C-58-310-50-255-40-200M28-90L16 20")
      .turn(40)
      .done(840);
}

Drawing baton(const Pen& pen) {
  const Region ferrule = symmetric("M0-486H116L96-350H0").spun(2);
  return Figure(pen)
      .body(slab(pen.by_weight(148, 160, 184), 780))
      .seam("M-100-56H100M-100 56H100")
      .groove("M-100-330H100M-100 330H100")
      .solid(ferrule)
      .turn(40)
      .done(840);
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
      .body(symmetric("M0-384H280C298-130 216 66 0 66"))
      .seam("M-300-240H300")
      .stem(symmetric("M0 0H44V226C58 286 132 308 212 322V384H0") + oval(190, 80).moved(0, 150))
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

}  // namespace cardlathe::icons
