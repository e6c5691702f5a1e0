#include "drawing/icons/pictograms.h"

namespace cardlathe::icons {
namespace {

Region suit_foot() { return symmetric("M0 60H40C40 240 74 326 152 386H0"); }

}  // namespace

Drawing heart(const Pen& pen) {
  return Figure(pen)
      .body(symmetric(
          "M0-208C40-315 114-374 206-374 320-374 402-284 402-160 402-22 302 70 202 170 126 246 56 318 0 396"))
      .done();
}

Drawing diamond(const Pen& pen) {
  return Figure(pen).body(symmetric("M0-408Q136-186 312 0Q136 186 0 408")).done(700);
}

Drawing club(const Pen& pen) {
  const Region leaves = disc(184).moved(0, -208) + disc(184).moved(212, 82).paired() +
                        (pen.dark() ? disc(130) : slab(220, 240).moved(0, 46));
  return Figure(pen).body(leaves).stem(suit_foot()).done();
}

Drawing spade(const Pen& pen) {
  return Figure(pen)
      .body(symmetric("M0-404C58-322 128-256 200-190 290-107 376-30 376 86 376 192 300 260 208 260 138 260 "
                      "80 224 44 166H0"))
      .stem(suit_foot())
      .done();
}

Drawing spring_leaf(const Pen& pen) {
  return Figure(pen)
      .body(symmetric("M0-510C140-380 252-220 252-30 252 160 126 282 0 318"))
      .line("M0 300V470", pen.by_weight(60, 36, 62))
      .mark(pen.dark() ? "M0-250V215" : "M0-250V300")
      .mark("M-108 22L0 130 108 22M-84-134L0-50 84-134")
      .turn(42)
      .move(0, 8)
      .done(840);
}

Drawing sun(const Pen& pen) {
  return Figure(pen).body(disc(212)).solid(symmetric("M0-420L76-250Q38-263 0-263").spun(8)).done();
}

Drawing sickle(const Pen& pen) {
  return Figure(pen)
      .body(shape(
          "M-90 138C-290 36-300-270-50-366 160-446 388-320 404-70 340-200 220-270 70-244-124-204-140 0 10 78"
          "L-46 156Z"))
      .stem(slab(104, 400).turned(40).moved(-150, 205))
      .move(-52, 0)
      .done(800);
}

Drawing snowflake(const Pen& pen) {
  const Region arm = pen.line(path("M0 0V-378M-98-322L0-232 98-322"), pen.by_weight(62, 38, 62));
  return Figure(pen).add(arm.spun(6)).solid(Region(polygon(6, {pen.by_weight(130, 84, 120)}))).done(840);
}

Drawing bullet(const Pen& pen) { return Figure(pen).body(disc(pen.pixel() ? 362 : 378)).done(); }

Drawing cross(const Pen& pen) {
  const Region upright = symmetric("M0-400H142Q88-330 84-230V200Q88 320 152 400H0");
  const Region arm = shape("M0-196H150Q240-200 306-250V26Q240-24 150-28H0Z");
  return Figure(pen).body(upright + arm.paired()).done(720);
}

Drawing five_point_star(const Pen& pen) { return Figure(pen).body(star(5, 446, 190)).move(0, 28).done(); }

Drawing crown(const Pen& pen) {
  return Figure(pen)
      .body(symmetric("M0-290L168 0 356-190 292 290H0"))
      .body(slab(616, 160).moved(0, 296))
      .solid(disc(72).moved(0, -292) + disc(62).moved(348, -188).paired())
      .done();
}

Drawing anchor(const Pen& pen) {
  const double width = pen.by_weight(82, 44, 72);
  const Region fluke = shape("M362-10L378 215 178 128Z");
  return Figure(pen)
      .line(circle(76).transformed(Matrix::translate(0, -298)), 0.75 * width)
      .line("M0-204V330M-150-98H150M-290 150C-245 268-130 332 0 332S245 268 290 150", width)
      .solid(fluke.paired() + symmetric("M0 300H110L0 416"))
      .done(840);
}

Drawing castle(const Pen& pen) {
  return Figure(pen)
      .body(symmetric("M0-384H72V-270H160V-384H304V-150L216-80 240 270H312V384H0"))
      .mark(symmetric(pen.dark() ? "M0 110C48 110 82 146 82 196V400H0" : "M0 130C42 130 72 162 72 206V360H0"))
      .mark("M0-100V-10")
      .done(760);
}

Drawing ivy_leaf(const Pen& pen) {
  return Figure(pen)
      .body(symmetric(
          "M0-408C55-310 150-250 160-125 230-168 320-170 400-160 385-55 345 25 278 75 305 120 322 180"
          " 324 244 205 282 82 265 0 210"))
      .line("M0 205V378", pen.by_weight(60, 36, 62))
      .mark(pen.dark() ? "M0-200V90" : "M0-200V200")
      .mark("M-205-35L0 110 205-35")
      .done();
}

Drawing eagle(const Pen& pen) {
  const Region spread = symmetric(
      "M0-170H76C112-112 172-118 216-178 254-230 304-310 404-352 418-272 394-212 344-172L406-178C402-106 "
      "364-58"
      " 308-36L374-22C350 40 300 70 242 74L292 108C242 150 168 146 112 106L92 170 204 336 96 322 0 412");
  const Region head = shape(
      "M-76-150L-68-250C-106-270-148-264-180-232-196-306-152-352-98-358-76-392-34-406 8-402 72-394 96-336 "
      "86-270"
      "L78-150Z");
  Figure figure(pen);
  figure.body(spread + head);
  if (pen.dark()) figure.mark(disc(24).moved(-18, -326));
  return figure.done();
}

}  // namespace cardlathe::icons
