#include "drawing/icons/region.h"

#include "base/path_data.h"

namespace cardlathe::icons {

Outline path(std::string_view data) { return *parse_path_data(data); }
Outline circle(double radius) { return Outline::ellipse(Box().grown(radius)); }
Region oval(double width, double height) {
  return Region(Outline::ellipse({-width / 2, -height / 2, width, height}));
}
Region slab(double width, double height) {
  return Region(Outline::rectangle({-width / 2, -height / 2, width, height}));
}

Outline polygon(int corners, const std::vector<double>& radii) {
  Contour points(corners);
  for (int i = 0; i < corners; ++i)
    points[i] = Matrix::rotate(360.0 * i / corners).apply({0, -radii[i % radii.size()]});
  return Outline::polygon(points);
}

}  // namespace cardlathe::icons
