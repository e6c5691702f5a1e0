#include "drawing/icons/figure.h"

#include "drawing/icons/letters.h"
#include "drawing/icons/sprites.h"

namespace cardlathe::icons {
namespace {

constexpr double kCornerRadius = 26;

}  // namespace

Figure& Figure::body(const Region& shape) {
  latest_body_ = pen_.cornered(shape, kCornerRadius);
  if (pen_.dark()) {
    ink_ = pen_.cornered(ink_ - latest_body_.grown(pen_.fine(), Corner::round), kCornerRadius / 2);
  } else {
    ink_ = ink_ - latest_body_.grown(-kCornerRadius / 2);
  }
  return add(pen_.body(latest_body_, pen_.by_weight(0, 36, 62)));
}

Figure& Figure::solid(const Region& shape) { return add(pen_.cornered(shape, 0.7 * kCornerRadius)); }

Figure& Figure::stem(const Region& shape) {
  return add(pen_.cornered(shape, kCornerRadius / 2) - latest_body_.grown(-kCornerRadius));
}

Figure& Figure::mark(const Region& shape) {
  ink_ = pen_.marked(ink_, shape);
  return *this;
}

Figure& Figure::seam(const Outline& lines) {
  const Region line = Region::stroke(lines, pen_.fine(), Corner::sharp, Cap::butt);
  return mark(line & latest_body_.grown(pen_.dark() ? 1 : -1));
}

Figure& Figure::add(const Region& ink) {
  ink_ = ink_ + ink;
  return *this;
}

Figure& Figure::transform(const Matrix& matrix) {
  ink_ = ink_.transformed(matrix);
  return *this;
}

Drawing draw(const Pen& pen, Pictogram pictogram) {
  Drawing drawing = pictogram(pen);
  if (pen.pixel()) drawing.ink = find_sprite(pictogram).value_or(pen.snapped(drawing.ink));
  return drawing;
}

Drawing draw(const Pen& pen, Pictogram pictogram, std::string_view caption) {
  const Drawing drawing = draw(pen, pictogram);
  const Region word = lettering(pen, caption, {drawing.advance - 80, 140}).moved(0, 372);
  return {drawing.ink.scaled(pen.pixel() ? 1 : 0.8).moved(0, pen.snapped(-82)) + word, drawing.advance};
}

}  // namespace cardlathe::icons
