#include "drawing/svg/guard/unseen.h"

#include <algorithm>
#include <unordered_set>

#include "base/strings.h"
#include "drawing/svg/tree/style.h"

namespace cardlathe::svg {

namespace {

// Illustrator's editing data can be megabytes of it.
bool is_foreign(const Element& element) {
  const std::string_view name = element.name();
  const std::size_t colon = name.find(':');
  if (colon == std::string_view::npos || is_a(element, "include")) return false;
  const std::string declaration = "xmlns:" + std::string(name.substr(0, colon));
  Element declarer = element;
  while (!declarer.empty() && declarer.attribute(declaration.c_str()).empty()) declarer = declarer.parent();
  const std::string_view space = declarer.attribute(declaration.c_str()).value();
  return !space.empty() && space != "http://www.w3.org/2000/svg" && space != "http://www.w3.org/1999/xhtml";
}

bool is_never_drawn(const Element& element) {
  if (is_a(element, "script") || is_a(element, "metadata")) return true;
  if (is_foreign(element)) return true;
  if (is_a(element, "foreignObject") && is_a(element.parent(), "switch")) return true;
  const pugi::xml_attribute languages = element.attribute("systemLanguage");
  return !languages.empty() && !is_definition(element) &&
         std::ranges::none_of(split(languages.value(), ","),
                              [](std::string_view tag) { return split(trim(tag), "-")[0] == "en"; });
}

// Every word after a `#`: colours too, which does no harm.
std::unordered_set<std::string> mentioned_ids(const Element& root) {
  std::unordered_set<std::string> ids;
  const auto add = [&](std::string_view text) {
    for (std::size_t at = text.find('#'); at != std::string_view::npos; at = text.find('#', at + 1))
      ids.emplace(text.substr(at + 1, text.find_first_of("#)\"' ", at + 1) - at - 1));
  };
  for (const Element& element : elements_of(root)) {
    for (const pugi::xml_attribute& attribute : element.attributes()) add(attribute.value());
    if (const std::string_view link = trim(link_of(element).value()); link.starts_with('#'))
      ids.emplace(link.substr(1));
    if (!is_a(element, "style")) continue;
    for (const pugi::xml_node& part : element.children()) add(part.value());
  }
  ids.erase("");
  return ids;
}

class HiddenRemover {
 public:
  HiddenRemover(const Element& root, const Styles& styles)
      : styles_(styles), mentioned_(mentioned_ids(root)) {}

  // Whether anything in it is needed.
  bool visit(Element element, bool hidden) {
    if (is_a(element, "style") || mentioned_.contains(element.attribute("id").value())) {
      // What uses it shows it, whatever lies above.
      visit_children(element, false);
      return true;
    }
    hidden = hidden || (styles_.own(element, "display") == "none" && !is_a(element.parent(), "switch"));
    return visit_children(element, hidden) || !hidden;
  }

  bool visit_children(Element parent, bool hidden) {
    bool needed = false;
    for (const Element& child : parent.children()) {
      if (child.type() != pugi::node_element) continue;
      const bool kept = visit(child, hidden);
      if (!kept) unneeded.push_back(child);
      needed = needed || kept;
    }
    return needed;
  }

  std::vector<Element> unneeded;  // Each before those that hold it.

 private:
  const Styles& styles_;
  std::unordered_set<std::string> mentioned_;
};

}  // namespace

bool is_definition(const Element& element) {
  constexpr std::string_view kNames[] = {"defs", "symbol", "clipPath", "mask", "pattern", "marker", "filter"};
  const std::string_view name = local_name(element.name());
  return std::ranges::count(kNames, name) > 0 || name.ends_with("radient");
}

void remove_undrawn(Element parent) {
  parent.remove_attribute("systemLanguage");
  for (Element child = parent.first_child(), next; !child.empty(); child = next) {
    next = child.next_sibling();
    if (is_never_drawn(child)) {
      parent.remove_child(child);
    } else {
      remove_undrawn(child);
    }
  }
}

std::vector<Element> elements_in_use(const Element& root, const Styles& styles) {
  std::vector<Element> used;
  std::unordered_set<const void*> seen;
  const auto add = [&](const Element& element) {
    if (seen.insert(element.internal_object()).second) used.push_back(element);
  };
  add(root);
  for (std::size_t next = 0; next < used.size();) {
    const Element element = used[next++];
    for (const Element& child : element.children()) {
      if (child.type() == pugi::node_element && !is_definition(child)) add(child);
    }
    std::ranges::for_each(styles.possible_targets(element), add);
  }
  return used;
}

Status remove_unseen(const Element& root) {
  remove_undrawn(root);
  const Result<Styles> styles = Styles::of(root);
  if (!styles) return styles.error();
  if (!styles->understands_all()) return Done{};
  HiddenRemover remover(root, *styles);
  remover.visit_children(root, false);
  for (const Element& element : remover.unneeded) element.parent().remove_child(element);
  return Done{};
}

}  // namespace cardlathe::svg
