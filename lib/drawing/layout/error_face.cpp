#include "base/strings.h"
#include "drawing/layout/layout.h"

namespace cardlathe::layout {
namespace {

constexpr std::size_t kMessageLength = 40;

// A triangle with an exclamation mark cut out, standing on the origin.
ir::PathShape warning_sign(double size) {
  Outline sign = Outline::polygon({{0, -0.8}, {0.46, 0}, {-0.46, 0}});
  sign.append(Outline::rectangle({-0.04, -0.54, 0.08, 0.3}, 0.04))
      .append(Outline::ellipse({-0.05, -0.18, 0.1, 0.1}));
  return {.d = sign.transformed(Matrix::scale(size, size)),
          .fill_rule = FillRule::even_odd,
          .color = Color::rgb(0xB45309)};
}

}  // namespace

ir::Nodes error_face(const std::vector<ir::CardError>& errors, const ir::Stock& stock) {
  const double x = stock.x_units;
  const double y = stock.y_units;
  // With no ascent, `y` is the baseline.
  const auto line = [&](std::string_view words, std::uint32_t rgb, double size, double baseline) {
    return ir::Node{ir::Text{{.spans = {{.content = std::string(words)}},
                              .size = size * x,
                              .color = Color::rgb(rgb),
                              .ascent = 0},
                             0.96 * x,
                             0.5},
                    x / 2, baseline * y, ir::Pivot::top_center};
  };
  ir::Nodes nodes = {{ir::Rect{.width = x, .height = y, .color = Color::rgb(0xE5E7EB)}},
                     {warning_sign(0.22 * x), x / 2, 0.4 * y}};
  if (!errors.empty())
    nodes.push_back(line(first_code_points(errors.front().message, kMessageLength), 0x374151, 0.055, 0.5));
  if (errors.size() > 1)
    nodes.push_back(line("+" + counted(errors.size() - 1, "more issue"), 0x6B7280, 0.05, 0.57));
  return nodes;
}

}  // namespace cardlathe::layout
