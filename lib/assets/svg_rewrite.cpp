#include "assets/svg_rewrite.h"

#include <fmt/core.h>

#include "assets/svg_cost.h"
#include "base/strings.h"

namespace cardlathe::assets {
namespace {

using Attributes = std::initializer_list<std::pair<const char*, std::string>>;

// From the element's `style`, or else its attribute.
std::string property(const pugi::xml_node& element, const char* name) {
  for (const std::string_view declaration : split(element.attribute("style").value(), ";")) {
    const std::vector<std::string_view> sides = split(declaration, ":");
    if (trim(sides.front()) == name) return std::string(trim(sides.back()));
  }
  return element.attribute(name).value();
}

// The element becomes the last of the steps that it stands for, and so keeps its `result`.
void expand_drop_shadow(pugi::xml_node& shadow) {
  pugi::xml_node filter = shadow.parent();
  const std::string prefix = fmt::format("shadow-{}-", shadow.offset_debug());
  std::string input = shadow.attribute("in").value();
  if (input.empty()) {
    pugi::xml_node before = shadow.previous_sibling();
    while (!before.empty() && !local_name(before.name()).starts_with("fe"))
      before = before.previous_sibling();
    if (before.attribute("result").empty()) set_attribute(before, "result", prefix + "input");
    input = before.empty() ? "SourceGraphic" : before.attribute("result").value();
  }
  const auto step = [&](const char* name, Attributes attributes) {
    pugi::xml_node added = filter.insert_child_before(name, shadow);
    for (const auto& [key, value] : attributes) {
      if (!value.empty()) set_attribute(added, key, value);
    }
  };
  const auto own = [&](const char* name) { return shadow.attribute(name).as_string("2"); };
  step("feGaussianBlur", {{"in", input}, {"stdDeviation", own("stdDeviation")}});
  step("feOffset", {{"dx", own("dx")}, {"dy", own("dy")}, {"result", prefix + "shape"}});
  step("feFlood", {{"flood-color", property(shadow, "flood-color")},
                   {"flood-opacity", property(shadow, "flood-opacity")},
                   {"class", shadow.attribute("class").value()}});
  step("feComposite", {{"in2", prefix + "shape"}, {"operator", "in"}, {"result", prefix + "cast"}});
  shadow.set_name("feComposite");
  set_attribute(shadow, "in", input);
  set_attribute(shadow, "in2", prefix + "cast");
}

// `var(--name, red)` becomes `red`.
std::string with_fallbacks(std::string_view value) {
  std::string resolved;
  for (std::size_t start = value.find("var(--"); start != std::string_view::npos;
       start = value.find("var(--")) {
    const std::size_t comma = value.find_first_of(",)", start);
    if (comma == std::string_view::npos || value[comma] != ',') break;
    std::size_t end = comma;
    for (int depth = 1; depth > 0 && ++end < value.size();)
      depth += value[end] == '(' ? 1 : value[end] == ')' ? -1 : 0;
    resolved.append(value.substr(0, start)).append(trim(value.substr(comma + 1, end - comma - 1)));
    value.remove_prefix(std::min(end + 1, value.size()));
  }
  return resolved.append(value);
}

void shift_to_baseline(pugi::xml_node& text) {
  const std::string baseline = property(text, "dominant-baseline");
  const char* drop = baseline == "central"   ? "0.35em"
                     : baseline == "middle"  ? "0.27em"
                     : baseline == "hanging" ? "0.75em"
                                             : nullptr;
  if (drop != nullptr && text.attribute("dy").empty()) set_attribute(text, "dy", drop);
}

}  // namespace

void set_attribute(pugi::xml_node& node, const char* name, const std::string& value) {
  node.remove_attribute(name);
  node.append_attribute(name).set_value(value.c_str());
}

void rewrite_for_librsvg(pugi::xml_node& element) {
  for (pugi::xml_attribute attribute : element.attributes()) {
    const std::string_view value = attribute.value();
    if (value.find("var(--") != std::string_view::npos) attribute.set_value(with_fallbacks(value).c_str());
  }
  const std::string_view name = local_name(element.name());
  if (name == "text") shift_to_baseline(element);
  if (name == "feDropShadow") expand_drop_shadow(element);
}

}  // namespace cardlathe::assets
