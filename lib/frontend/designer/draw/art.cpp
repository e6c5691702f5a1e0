#include "frontend/designer/draw/art.h"

#include "frontend/designer/draw/shapes.h"

namespace cardlathe::designer {
namespace {

constexpr double kLeastZoom = 0.1;
constexpr double kMostZoom = 100;
constexpr double kEdgeShare = 0.04;
constexpr double kSeamOverlap = 0.4;
constexpr int kFadeSteps = 16;

// One of the three stretches of an axis: before the picture, the picture, after it.
struct Band {
  double from;
  double to;
  double crop_from;
  double crop_to;
};

std::array<Band, 3> bands(double room, double length, double offset) {
  const double start = (room - length) * (1 + std::clamp(offset, -1.0, 1.0)) / 2;
  const double from = std::max(start, 0.0);
  const double to = std::min(start + length, room);
  return {{{0, from, 0, kEdgeShare},
           {from, to, std::max((from - start) / length, 0.0), std::min((to - start) / length, 1.0)},
           {to, room, 1 - kEdgeShare, 1}}};
}

// A picture that is zoomed out leaves gaps, which its blurred edges fill. They reach `overlap` under it.
ir::Nodes covering(const Picture& source, const Art& framing, Size room, double overlap = 0) {
  const double scale = std::max(room.width / source.size.width, room.height / source.size.height) *
                       std::clamp(framing.zoom, kLeastZoom, kMostZoom);
  const auto columns = bands(room.width, source.size.width * scale, framing.offset_x);
  const auto rows = bands(room.height, source.size.height * scale, framing.offset_y);
  ir::Nodes nodes;
  for (const Band& row : rows) {
    for (const Band& column : columns) {
      const Box box = Box::between(column.from, row.from, column.to, row.to);
      if (box.width < 1e-6 || box.height < 1e-6) continue;
      const bool middle = &row == &rows[1] && &column == &columns[1];
      const auto node = nodes.insert(
          middle ? nodes.end() : nodes.begin(),
          picture(source.resource, middle ? box : box.grown(overlap),
                  {.fit = ir::Fit::stretch,
                   .crop = Box::between(column.crop_from, row.crop_from, column.crop_to, row.crop_to),
                   .scaling = middle ? ir::Scaling::smooth : ir::Scaling::blurred}));
      node->role = ir::Role::art;
    }
  }
  return nodes;
}

}  // namespace

ir::Nodes framed_art(const Picture& source, const Art& framing, Size zone) {
  const double degrees = std::fmod(framing.rotation, 360);
  if (degrees == 0) return covering(source, framing, zone);
  // A little over, since the edges of a turned picture are soft.
  const Box turned = Matrix::rotate(degrees).bounds(Box::of(zone)).grown(0.1);
  const Point center = Box::of(zone).center();
  ir::Node node = group({center.x, center.y, turned.width, turned.height},
                        {.children = covering(source, framing, turned.size(), kSeamOverlap)});
  node.pivot = ir::Pivot::center_center;
  node.rotate = degrees;
  return {group(Box::of(zone), {.clip = true, .children = {std::move(node)}})};
}

// A picture rather than a gradient, so that it is rasterised once.
ir::Nodes art_placeholder(Size zone) {
  static const ir::ResourceRef kPlaceholder = svg_resource(
      R"svg(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><linearGradient id="g" x2="1" y2="1">)svg"
      R"svg(<stop stop-color="#3a3f47"/><stop offset="1" stop-color="#15181c"/></linearGradient>)svg"
      R"svg(<rect width="100" height="100" fill="url(#g)"/></svg>)svg");
  return {picture(kPlaceholder, Box::of(zone))};
}

ir::Node art_fade(const Box& zone, double length) {
  length = std::min(length, zone.height);
  const double ramp = 1 - std::min(1.5 / length, 0.25);
  ir::Gradient gradient{.to = {0, 1}};
  for (int step = 0; step <= kFadeSteps; ++step) {
    const double t = static_cast<double>(step) / kFadeSteps;
    gradient.stops.push_back({t * ramp, kBlack.with_opacity(t * t * t * (t * (6 * t - 15) + 10))});
  }
  return snapped({zone.x, zone.bottom() - length, zone.width, length}, std::move(gradient));
}

ir::Node window_surround(Size canvas, const Box& window, double radius, bool bottom_only) {
  Outline outline = Outline::rectangle(Box::of(canvas));
  if (!bottom_only) return path(std::move(outline.append(Outline::rectangle(window, radius))), kBlack);
  radius = std::min({radius, window.width / 2, window.height});
  const auto corner = [&](double x) { return Matrix::onto({x, window.bottom() - radius, radius, radius}); };
  outline.move_to({window.x, window.y})
      .line_to({window.right(), window.y})
      .line_to({window.right(), window.bottom() - radius});
  outline.arc(corner(window.right() - radius), 0, radians(90)).line_to({window.x + radius, window.bottom()});
  outline.arc(corner(window.x + radius), radians(90), radians(90)).close();
  return path(std::move(outline), kBlack);
}

}  // namespace cardlathe::designer
