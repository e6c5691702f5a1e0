#include "frontend/designer/draw/art.h"

#include "frontend/designer/draw/shapes.h"

namespace cardlathe::designer {
namespace {

constexpr double kLeastZoom = 0.1;
constexpr double kMostZoom = 100;
constexpr double kEdgeShare = 0.04;
constexpr double kSeamOverlap = 0.4;
// Enough to close a seam in a PDF, and too little to make a card without bleed draw what lies beyond its cut.
constexpr double kHairline = 0.02;
constexpr double kTiny = 1e-6;
constexpr int kFadeSteps = 16;

// One of the three stretches of an axis: before the picture, the picture, after it.
struct Band {
  enum class Kind { picture, mirrored, blurred };

  double from;
  double to;
  double crop_from;
  double crop_to;
  Kind kind = Kind::picture;
};

// The picture is placed in `room`, and the bands run from `first` to `last`.
std::array<Band, 3> bands(double room, double length, double offset, double first, double last) {
  const double start = (room - length) * (1 + std::clamp(offset, -1.0, 1.0)) / 2;
  const double from = std::max(start, first);
  const double to = std::min(start + length, last);
  const bool covers = length > room - kTiny;
  const Band::Kind kind = covers ? Band::Kind::mirrored : Band::Kind::blurred;
  const auto share = [&](double gap) { return covers ? std::min(gap / length, 1.0) : kEdgeShare; };
  return {{{first, from, 0, share(from - first), kind},
           {from, to, std::max((from - start) / length, 0.0), std::min((to - start) / length, 1.0)},
           {to, last, 1 - share(last - to), 1, kind}}};
}

ir::Node mirrored(ir::Node node, const Box& box, bool across, bool down) {
  if (!across && !down) return node;
  const Point center = box.center();
  const Matrix flip{across ? -1.0 : 1,      0, 0, down ? -1.0 : 1, across ? 2 * center.x : 0,
                    down ? 2 * center.y : 0};
  return group({}, {.transform = flip, .children = {std::move(node)}});
}

// A picture that is zoomed out leaves gaps, which its blurred edges fill. What surrounds the picture reaches
// `overlap` under it.
ir::Nodes covering(const Picture& source, const Art& framing, const Box& part, Size room, const Box& reach,
                   double overlap) {
  const Size size{source.size.width * part.width, source.size.height * part.height};
  const double scale = std::max(room.width / size.width, room.height / size.height) *
                       std::clamp(framing.zoom, kLeastZoom, kMostZoom);
  const auto columns = bands(room.width, size.width * scale, framing.offset_x, reach.x, reach.right());
  const auto rows = bands(room.height, size.height * scale, framing.offset_y, reach.y, reach.bottom());
  ir::Nodes nodes;
  for (const Band& row : rows) {
    for (const Band& column : columns) {
      const Box box = Box::between(column.from, row.from, column.to, row.to);
      if (box.width < kTiny || box.height < kTiny) continue;
      const Band::Kind kind = std::max(row.kind, column.kind);
      const bool middle = kind == Band::Kind::picture;
      const Box crop = Box::between(column.crop_from, row.crop_from, column.crop_to, row.crop_to);
      ir::Node node =
          picture(source.resource, middle ? box : box.grown(overlap),
                  {.fit = ir::Fit::stretch,
                   .crop = Matrix::onto(part).bounds(crop).intersected({0, 0, 1, 1}),
                   .scaling = kind == Band::Kind::blurred ? ir::Scaling::blurred : ir::Scaling::smooth});
      node.role = ir::Role::art;
      nodes.insert(middle ? nodes.end() : nodes.begin(),
                   mirrored(std::move(node), box, column.kind == Band::Kind::mirrored,
                            row.kind == Band::Kind::mirrored));
    }
  }
  return nodes;
}

}  // namespace

ir::Nodes framed_art(const Picture& source, const Art& framing, Size zone, const Box& reach,
                     const Box& part) {
  const double degrees = std::fmod(framing.rotation, 360);
  if (degrees == 0) return covering(source, framing, part, zone, reach, kHairline);
  const Point center = Box::of(zone).center();
  const Matrix upright = Matrix::rotate(-degrees) * Matrix::translate(-center.x, -center.y);
  // A little over, since the edges of a turned picture are soft.
  const Box turned = upright.bounds(Box::of(zone)).grown(0.1);
  const Box turned_reach = upright.bounds(reach).grown(0.1).moved({-turned.x, -turned.y});
  ir::Node node =
      group({center.x, center.y, turned.width, turned.height},
            {.children = covering(source, framing, part, turned.size(), turned_reach, kSeamOverlap)});
  node.pivot = ir::Pivot::center_center;
  node.rotate = degrees;
  return {group(Box::of(zone), {.clip_path = Outline::rectangle(reach), .children = {std::move(node)}})};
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
