#include "drawing/icons/dice.h"
#include "drawing/icons/pictograms.h"

namespace cardlathe::icons {
namespace {

Region coin(const Pen& pen) { return die(pen, Blank::coin, no_mark()).ink; }

Drawing zener(const Pen& pen, const Outline& lines, double advance = kEm) {
  return Figure(pen).line(lines, pen.pixel() ? 104 : pen.by_weight(80, 46, 92)).done(advance);
}

}  // namespace

Drawing joker(const Pen& pen) {
  const Region hat = symmetric(
      "M0-372C70-310 108-230 112-140 190-250 330-268 410-180 436-150 448-112 446-70 380-130 290-110 254 10"
      "L246 60C170 20 90 4 0 4");
  const Region head = oval(464, 600).moved(0, 100);
  const Region features =
      disc(36).moved(84, 132).paired() + symmetric("M0 232Q64 232 118 208C100 274 56 304 0 304");
  return Figure(pen)
      .body(hat)
      .stem((head - head.grown(-pen.by_weight(52, 36, 54))) & slab(kEm, 480).moved(0, 200))
      .add(features + disc(54).moved(0, -364) + disc(54).moved(446, -40).paired())
      .done(1054);
}

Drawing coin_on_edge(const Pen& pen) {
  return Figure(pen)
      .add(coin(pen).scaled(0.86).moved(0, -57))
      .line("M-380 336H380", pen.fine())
      .line("M-250 350L-330 430M-50 350L-130 430M150 350L70 430M350 350L270 430", pen.fine())
      .done(kDie);
}

Drawing coin_in_sofa(const Pen& pen) {
  const Region arm = slab(144, 280).moved(336, 200);
  return Figure(pen)
      .add((disc(156) - disc(104) + disc(64)).moved(170, -262))
      .body(pen.cornered(slab(624, 300), 70).moved(0, 86))
      .seam("M0-100V240")
      .body(slab(700, 150).moved(0, 265) + arm.paired())
      .solid(slab(72, 84).moved(290, 366).paired())
      .done(kDie);
}

Drawing zener_circle(const Pen& pen) { return zener(pen, circle(pen.pixel() ? 354 : 340)); }
Drawing zener_plus(const Pen& pen) { return zener(pen, path("M-340 0H340M0-340V340")); }
Drawing zener_square(const Pen& pen) { return zener(pen, Outline::rectangle(Box().grown(312))); }

Drawing zener_star(const Pen& pen) {
  const Region outer = pen.cornered(star(5, 446, 214).moved(0, 28), 30);
  return Figure(pen).add(outer - outer.grown(-pen.by_weight(72, 44, 82))).done();
}

Drawing zener_waves(const Pen& pen) {
  const Outline wave = path("M28-340C-70-240-60-170 0-85S55 90 0 170-40 290-20 340");
  Outline waves;
  for (const double x : {-192.0, 0.0, 192.0}) waves.append(wave, Matrix::translate(x, 0));
  return zener(pen, waves, 680);
}

}  // namespace cardlathe::icons
