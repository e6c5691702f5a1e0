#include "tooling/scaffold/tuck_box.h"

namespace cardlathe::scaffold {
namespace {

constexpr double kCardThickness = 0.32;
constexpr double kSleevedThickness = 0.65;
constexpr double kSleeveMargin = 3.5;  // By which a sleeve is wider and higher than its card.
constexpr double kPlay = 1.5;          // So that the cards slide in.
// A flap is this much narrower than what it slides into.
constexpr double kInset = 1;

double up_to_half(double length) { return std::ceil(2 * length) / 2; }

// The upper edge of the net from left to right, or with `is_bottom` its mirror image, which has no notch.
Outline edge_of(const TuckBox& box, bool is_bottom) {
  const double top = box.top;
  const double tongue = top - box.depth;
  const double flap = std::min(box.width / 4, top - kInset);
  const double back = 2 * box.depth + box.width;
  const double end = back + box.width;
  Outline edge;
  const auto add_flap = [&](double left) {
    edge.line_to({left + 2 * kInset, top - flap}).line_to({left + box.depth - 2 * kInset, top - flap});
    edge.line_to({left + box.depth, top});
  };
  edge.move_to({0, top});
  add_flap(0);
  if (const double radius = std::min(box.width, box.height) / 8; !is_bottom) {
    const double middle = box.depth + box.width / 2;
    edge.line_to({middle - radius, top});
    edge.arc(Matrix{radius, 0, 0, radius, middle, top}, std::numbers::pi, -std::numbers::pi);
  }
  edge.line_to({box.depth + box.width, top});
  add_flap(box.depth + box.width);
  const double corner = std::min(tongue, box.width / 3) * 0.7;
  const double left = back + kInset;
  const double right = end - kInset;
  edge.line_to({back, tongue}).line_to({left, tongue}).line_to({left, corner});
  edge.curve_to({left, corner / 2}, {left + corner / 2, 0}, {left + corner, 0}).line_to({right - corner, 0});
  edge.curve_to({right - corner / 2, 0}, {right, corner / 2}, {right, corner});
  edge.line_to({right, tongue}).line_to({end, tongue}).line_to({end, top});
  edge.line_to({box.net.width, top + 3 * kInset});
  return is_bottom ? edge.transformed({1, 0, 0, -1, 0, box.net.height}) : edge;
}

// Goes on from the end of `outline` to the end of `edge`, and back along it.
void append_backwards(Outline& outline, const Outline& edge) {
  auto point = edge.points().rbegin();
  outline.line_to(*point++);
  for (auto verb = edge.verbs().rbegin(); *verb != Outline::Verb::move;
       point += Outline::point_count(*verb++)) {
    if (*verb == Outline::Verb::curve) {
      outline.curve_to(point[0], point[1], point[2]);
    } else {
      outline.line_to(*point);
    }
  }
}

Outline folds_of(const TuckBox& box) {
  const double side = box.depth + box.width;
  const double back = side + box.depth;
  const double end = back + box.width;
  Outline folds;
  for (const double x : {box.depth, side, back, end})
    folds.move_to({x, box.top}).line_to({x, box.top + box.height});
  for (const double y : {box.top, box.top + box.height}) {
    const double lid_edge = y == box.top ? y - box.depth : y + box.depth;
    folds.move_to({0, y}).line_to({box.depth, y}).move_to({side, y}).line_to({end, y});
    folds.move_to({back + kInset, lid_edge}).line_to({end - kInset, lid_edge});
  }
  return folds;
}

}  // namespace

TuckBox tuck_box_for(Size card, std::size_t count, const BoxOptions& options) {
  constexpr double kLongestTongue = 15;
  constexpr double kWidestTab = 12;
  const double room = kPlay + (options.sleeves ? kSleeveMargin : 0);
  const double stack = static_cast<double>(count) * (options.sleeves ? kSleevedThickness : kCardThickness);
  TuckBox box{up_to_half(card.width + room), up_to_half(card.height + room),
              options.depth.value_or(std::max(up_to_half(stack + kPlay), kLeastBoxDepth))};
  box.top = box.depth + std::min(kLongestTongue, up_to_half(box.height / 4));
  box.net = {2 * (box.width + box.depth) + std::min(box.depth - kInset, kWidestTab),
             box.height + 2 * box.top};
  box.cut = edge_of(box, false);
  append_backwards(box.cut, edge_of(box, true));
  box.cut.close();
  box.folds = folds_of(box);
  return box;
}

}  // namespace cardlathe::scaffold
