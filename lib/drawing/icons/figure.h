// Builds a pictogram from back to front, out of parts that each style draws in its own way.
#pragma once

#include "drawing/icons/pen.h"

namespace cardlathe::icons {

class Figure {
 public:
  explicit Figure(const Pen& pen) : pen_(pen) {}

  // Solid or outlined. It hides what lies behind it, and a solid one keeps a gap around itself.
  Figure& body(const Region& shape);
  // Too slender to outline: solid in every style.
  Figure& solid(const Region& shape);
  // Solid too, and growing out of the latest body.
  Figure& stem(const Region& shape);
  // As it is: shaping the corners of something thin would wear it away.
  Figure& add(const Region& ink);
  Figure& line(const Outline& lines, double width) { return add(pen_.line(lines, width)); }
  Figure& line(std::string_view lines, double width) { return line(path(lines), width); }
  // On a body: cut out of a solid one, drawn in an outlined one.
  Figure& mark(const Region& shape);
  Figure& mark(std::string_view lines) { return mark(pen_.line(path(lines), pen_.fine())); }
  // A fine line from edge to edge of the latest body.
  Figure& seam(const Outline& lines);
  Figure& seam(std::string_view lines) { return seam(path(lines)); }
  // A mark for which an outlined body has no room.
  Figure& groove(std::string_view lines) { return pen_.dark() ? mark(lines) : *this; }

  Figure& turn(double degrees) { return transform(Matrix::rotate(degrees)); }
  Figure& move(double x, double y) { return transform(Matrix::translate(x, y)); }

  Drawing done(double advance = kEm) const { return {ink_, advance}; }

 private:
  Figure& transform(const Matrix& matrix);

  const Pen& pen_;
  Region ink_;
  Region latest_body_;
};

using Pictogram = Drawing (*)(const Pen&);

Drawing draw(const Pen& pen, Pictogram pictogram);
// Smaller, with a word beneath it.
Drawing draw(const Pen& pen, Pictogram pictogram, std::string_view caption);

}  // namespace cardlathe::icons
