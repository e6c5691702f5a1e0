#include "drawing/svg/text/borrowed.h"

#include <fmt/format.h>

#include "drawing/svg/guard/guard.h"
#include "drawing/svg/text/outline_text.h"
#include "drawing/svg/tree/style.h"

namespace cardlathe::svg {
namespace {

// Levels of `use` within `use`.
constexpr int kRounds = 8;
constexpr std::size_t kMostCopiedBytes = kMaxSvgBytes / 8;
// What outlines settle for good. An imitated bold takes its stroke from the fill.
constexpr const char* kSettled[] = {"font-family",  "font-size",      "font-weight",       "font-style",
                                    "font-variant", "text-anchor",    "letter-spacing",    "word-spacing",
                                    "writing-mode", "text-transform", "dominant-baseline", "fill"};

Status copy_trefs(const std::vector<Element>& elements, const Styles& styles) {
  std::size_t letters = 0;
  for (Element tref : elements) {
    if (!is_a(tref, "tref")) continue;
    std::string words;
    styles.target(link_of(tref).value()).find_node([&](const pugi::xml_node& node) {
      words += node.value();
      ++letters;
      return false;
    });
    letters += words.size();
    if (letters > kMaxOutlinedLetters)
      return Failure{fmt::format("its `tref`s pass the SVG limit of {} letters", kMaxOutlinedLetters)};
    styles.flatten(tref);
    tref.set_name("tspan");
    tref.remove_attribute(link_of(tref));
    for (pugi::xml_node child : tref.children()) child.set_value("");
    tref.append_child(pugi::node_pcdata).set_value(words.c_str());
  }
  return Done{};
}

// Those that are text or hold it, themselves or through a `use`.
std::set<Element> showing_text(const std::vector<Element>& elements, const Styles& styles) {
  std::multimap<Element, Element> users;
  std::vector<Element> pending;
  for (const Element& element : elements) {
    if (is_a(element, "use")) users.emplace(styles.target(link_of(element).value()), element);
    if (is_a(element, "text") || is_a(element, "flowRoot")) pending.push_back(element);
  }
  std::set<Element> found;
  while (!pending.empty()) {
    const Element element = pending.back();
    pending.pop_back();
    if (element.empty() || !found.insert(element).second) continue;
    pending.push_back(element.parent());
    for (auto [user, end] = users.equal_range(element); user != end; ++user) pending.push_back(user->second);
  }
  return found;
}

bool lies_in(Element element, const Element& outer) {
  while (!element.empty() && element != outer) element = element.parent();
  return !element.empty();
}

// The copy lies inside the `use`, and so inherits from it here as it does when drawn.
void give_copy(Element use, const Element& used, Styles& styles) {
  for (const Element& element : elements_of(used)) styles.flatten(element);
  const Element copy = use.append_child("defs").append_copy(used);
  for (Element element : elements_of(copy)) element.remove_attribute("id");
  const std::string id = styles.new_id("used");
  set_attribute(copy, "id", id);
  link_of(use).set_value(("#" + id).c_str());
}

}  // namespace

Status copy_borrowed_text(const Element& root) {
  std::size_t bytes = 0;
  for (int round = 0; round < kRounds; ++round) {
    const std::vector<Element> elements = elements_of(root);
    const auto borrows = [](const Element& element) { return is_a(element, "use") || is_a(element, "tref"); };
    if (std::ranges::none_of(elements, borrows)) break;
    Result<Styles> styles = Styles::of(root);
    if (!styles) return styles.error();
    if (Status copied = copy_trefs(elements, *styles); !copied) return copied;
    const std::set<Element> lettered = showing_text(elements, *styles);
    std::vector<std::pair<Element, Element>> wanted;
    for (const Element& use : elements) {
      const Element used = is_a(use, "use") ? styles->target(link_of(use).value()) : Element();
      if (!lettered.contains(used) || lies_in(use, used)) continue;
      const bool differs = std::ranges::any_of(kSettled, [&](const char* name) {
        return styles->inherited(use, name) != styles->inherited(used.parent(), name);
      });
      if (differs) wanted.emplace_back(use, used);
    }
    if (wanted.empty()) break;
    for (const auto& [use, used] : wanted) {
      bytes += print_document(used).size();
      if (bytes > kMostCopiedBytes)
        return Failure{
            fmt::format("the text that it repeats passes the SVG limit of {} MiB", kMostCopiedBytes >> 20)};
      give_copy(use, used, *styles);
    }
    if (Status small = check_size(root.root()); !small) return small;
  }
  return Done{};
}

}  // namespace cardlathe::svg
