#include "drawing/svg/guard/cost.h"

#include <fmt/core.h>

#include <cstring>
#include <map>
#include <unordered_map>

#include "base/strings.h"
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

// Calls `visit` with the id in each `url(#id)`.
void for_each_url(std::string_view text, auto visit) {
  for (std::size_t at = text.find('('); at != std::string_view::npos; at = text.find('(', at + 1)) {
    const std::size_t start = text.find_first_not_of(" \t\r\n'\"", at + 1);
    if (start == std::string_view::npos || text[start] != '#') continue;
    const std::size_t end = std::min(text.find_first_of(" \t\r\n'\"()", start), text.size());
    visit(text.substr(start + 1, end - start - 1));
  }
}

// The class (`.name`), id (`#name`) or element name that a selector's subject must have; empty if it could be
// anything.
std::string subject_of(std::string_view selector) {
  if (selector.find_first_of("\\[(/") != std::string_view::npos) return {};
  selector = trim(selector);
  selector.remove_prefix(selector.find_last_of(" \t\r\n>+~") + 1);
  selector = selector.substr(0, selector.find(':'));
  const std::size_t mark = selector.find_last_of(".#");
  if (mark != std::string_view::npos) selector.remove_prefix(mark);
  return selector.find_first_of("*|") == std::string_view::npos ? std::string(selector) : "";
}

class CostMeter {
 public:
  explicit CostMeter(const pugi::xml_node& root) {
    index(root);
    root.find_node([this](const pugi::xml_node& node) {
      index(node);
      return false;
    });
  }

  // A cycle shows as a chain that is too deep.
  Cost measure(const pugi::xml_node& node, int depth) {
    if (depth > kMaxSvgDepth || too_deep_) {
      too_deep_ = true;
      return {.depth = depth};
    }
    if (const auto known = costs_.find(node.internal_object()); known != costs_.end()) return known->second;
    Cost cost{1, filter_steps(node), 0};
    for (const pugi::xml_node& child : node.children()) {
      if (child.type() == pugi::node_element) cost.add(measure(child, depth + 1));
    }
    for_each_reference(node, [&](std::string_view id) {
      const auto target = by_id_.find(id);
      if (target == by_id_.end()) return;
      // A marker is drawn at every corner of a path.
      const bool marker = local_name(target->second.name()) == "marker";
      const std::size_t length =
          std::strlen(node.attribute("d").value()) + std::strlen(node.attribute("points").value());
      cost.add(measure(target->second, depth + 1), marker ? 2 + static_cast<double>(length) / 8 : 1);
    });
    ++cost.depth;
    return costs_[node.internal_object()] = cost;
  }

 private:
  void index(const pugi::xml_node& node) {
    if (const pugi::xml_attribute id = node.attribute("id")) by_id_.emplace(id.value(), node);
    if (local_name(node.parent().name()) != "style") return;
    for (const std::string_view rule : split(node.value(), "}")) {
      const std::size_t brace = rule.rfind('{');
      if (brace == std::string_view::npos) continue;
      for_each_url(rule.substr(brace), [&](std::string_view id) {
        for (const std::string_view selector : split(rule.substr(0, brace), ","))
          styled_.emplace(subject_of(selector), id);
      });
    }
  }

  // Noise, convolution and morphology cost more the larger their parameters are.
  static double filter_steps(const pugi::xml_node& node) {
    if (!local_name(node.name()).starts_with("fe")) return 0;
    const double order = node.attribute("order").as_double();
    return 1 + 10 * std::abs(node.attribute("numOctaves").as_double()) + order * order +
           std::abs(node.attribute("radius").as_double());
  }

  // Only a selector's subject is matched, so a rule may seem to reach into the very pattern that it names.
  static bool lies_within(pugi::xml_node node, std::string_view id) {
    while (!node.empty() && node.attribute("id").value() != id) node = node.parent();
    return !node.empty();
  }

  void for_each_reference(const pugi::xml_node& node, auto visit) const {
    const std::string_view name = local_name(node.name());
    for (const pugi::xml_attribute& attribute : node.attributes()) {
      const std::string_view value = attribute.value();
      const bool link = local_name(attribute.name()) == "href";
      if (link && name != "a" && trim(value).starts_with('#')) visit(trim(value).substr(1));
      if (!link) for_each_url(value, visit);
    }
    if (styled_.empty()) return;
    std::vector<std::string> subjects = {std::string(name), std::string("#") + node.attribute("id").value()};
    // A rule for everything reaches definitions too, where it would look like a cycle.
    if (name != "stop" && !name.ends_with("Gradient") && !name.starts_with("fe") && name != "filter")
      subjects.emplace_back();
    for (const std::string_view name_of_class : split(node.attribute("class").value(), " ")) {
      subjects.push_back(std::string(".").append(name_of_class));
    }
    for (const std::string& subject : subjects) {
      for (auto [rule, end] = styled_.equal_range(subject); rule != end; ++rule) {
        if (!lies_within(node, rule->second)) visit(rule->second);
      }
    }
  }

  std::unordered_map<std::string_view, pugi::xml_node> by_id_;
  std::multimap<std::string, std::string_view>
      styled_;  // From a selector's subject to the ids that its rule names.
  std::unordered_map<const void*, Cost> costs_;
  bool too_deep_ = false;
};

}  // namespace

Status check_svg_cost(const pugi::xml_node& root, bool estimated) {
  constexpr double kCostlyStep = 100;
  const Cost cost = CostMeter(root).measure(root, 0);
  if (cost.depth > kMaxSvgDepth) {
    return Failure{fmt::format("its elements and references form a cycle or pass the SVG depth limit of {}",
                               kMaxSvgDepth)};
  }
  if (!(cost.elements <= kMaxSvgElements)) {
    return Failure{
        fmt::format("with its references it passes the SVG limit of {} elements", kMaxSvgElements)};
  }
  if (!(cost.filter_steps * (estimated ? 1 : kCostlyStep) <= kMaxSvgFilterSteps)) {
    return Failure{fmt::format("its filters pass the SVG limit of {} filter steps", kMaxSvgFilterSteps)};
  }
  return Done{};
}

}  // namespace cardlathe::svg
