#include "drawing/svg/guard/cost.h"

#include <fmt/format.h>

#include <cstring>
#include <unordered_map>

#include "drawing/svg/guard/guard.h"

namespace cardlathe::svg {
namespace {

struct Cost {
  double elements = 0;
  double filter_steps = 0;
  int depth = 0;

  void add(const Cost& other, double times = 1) {
    elements += other.elements * times;
    filter_steps += other.filter_steps * times;
    depth = std::max(depth, other.depth);
  }
};

class CostMeter {
 public:
  explicit CostMeter(const Styles& styles) : styles_(styles) {}

  // A cycle shows as a chain that is too deep.
  Cost measure(const Element& node, int depth) {
    if (depth > kMaxSvgDepth || too_deep_) {
      too_deep_ = true;
      return {.depth = depth};
    }
    if (const auto known = costs_.find(node.internal_object()); known != costs_.end()) return known->second;
    Cost cost{1, filter_steps(node), 0};
    for (const Element& child : node.children()) {
      if (child.type() == pugi::node_element) cost.add(measure(child, depth + 1));
    }
    for (const Element& target : styles_.possible_targets(node)) {
      // A marker is drawn at every corner of a path.
      const bool marker = is_a(target, "marker");
      const std::size_t length =
          std::strlen(node.attribute("d").value()) + std::strlen(node.attribute("points").value());
      cost.add(measure(target, depth + 1), marker ? 2 + static_cast<double>(length) / 8 : 1);
    }
    ++cost.depth;
    return costs_[node.internal_object()] = cost;
  }

 private:
  // Noise, convolution and morphology cost more the larger their parameters are.
  static double filter_steps(const Element& node) {
    if (!local_name(node.name()).starts_with("fe")) return 0;
    const double order = node.attribute("order").as_double();
    return 1 + 10 * std::abs(node.attribute("numOctaves").as_double()) + order * order +
           std::abs(node.attribute("radius").as_double());
  }

  const Styles& styles_;
  std::unordered_map<const void*, Cost> costs_;
  bool too_deep_ = false;
};

}  // namespace

Status check_cost(const Element& root, const Styles& styles) {
  constexpr double kCostlyStep = 100;
  const Cost cost = CostMeter(styles).measure(root, 0);
  if (cost.depth > kMaxSvgDepth) {
    return Failure{fmt::format("its elements and references form a cycle or pass the SVG depth limit of {}",
                               kMaxSvgDepth)};
  }
  if (!(cost.elements <= kMaxSvgElements)) {
    return Failure{
        fmt::format("with its references it passes the SVG limit of {} elements", kMaxSvgElements)};
  }
  if (!(cost.filter_steps * (styles.understands_filters() ? 1 : kCostlyStep) <= kMaxSvgFilterSteps)) {
    return Failure{fmt::format("its filters pass the SVG limit of {} filter steps", kMaxSvgFilterSteps)};
  }
  return Done{};
}

}  // namespace cardlathe::svg
