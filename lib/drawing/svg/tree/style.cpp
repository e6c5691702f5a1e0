#include "drawing/svg/tree/style.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "base/number.h"
#include "base/strings.h"
#include "drawing/svg/guard/guard.h"

namespace cardlathe::svg {
namespace {

constexpr std::size_t kNone = std::string_view::npos;

// Calls `take(part)` for each that is not blank.
void for_each_outside_brackets(std::string_view text, char separator, const auto& take) {
  std::size_t start = 0;
  int depth = 0;
  for (std::size_t at = 0; at <= text.size(); ++at) {
    if (at == text.size() || (text[at] == separator && depth <= 0)) {
      if (const std::string_view part = trim(text.substr(start, at - start)); !part.empty()) take(part);
      start = at + 1;
    } else if (text[at] == '"' || text[at] == '\'') {
      at = std::min(text.find(text[at], at + 1), text.size() - 1);
    } else {
      depth += text[at] == '(' || text[at] == '[' ? 1 : text[at] == ')' || text[at] == ']' ? -1 : 0;
    }
  }
}

std::vector<std::string_view> split_outside_brackets(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for_each_outside_brackets(text, separator, [&](std::string_view part) { parts.push_back(part); });
  return parts;
}

std::string without_comments(std::string_view css) {
  std::string kept;
  for (char quote = 0; !css.empty();) {
    if (quote == 0 && css.starts_with("/*")) {
      css.remove_prefix(std::min(css.find("*/", 2), css.size() - 2) + 2);
      continue;
    }
    const std::string_view next = css.substr(0, css[0] == '\\' ? 2 : 1);
    if (quote == 0 && (css[0] == '"' || css[0] == '\'')) {
      quote = css[0];
    } else if (css[0] == quote || css[0] == '\n') {
      quote = 0;
    }
    kept += next;
    css.remove_prefix(next.size());
  }
  return kept;
}

// The `#id` in each `url(#id)`.
std::vector<std::string> references_in(std::string_view text) {
  std::vector<std::string> references;
  for (std::size_t at = text.find('('); at != kNone; at = text.find('(', at + 1)) {
    const std::size_t start = text.find_first_not_of(" \t\r\n'\"", at + 1);
    if (start != kNone && text[start] == '#')
      references.emplace_back(text.substr(start, text.find_first_of(" \t\r\n'\"()", start) - start));
  }
  return references;
}

// `italic bold 12px/1.2 Name, serif`
void expand_font(std::string_view font, Declarations& into) {
  for (const std::string_view word : split_outside_brackets(font, ' ')) {
    if (word == "italic" || word == "oblique") {
      into["font-style"] = word;
    } else if (word == "bold" || parse_number(word)) {
      into["font-weight"] = word;
    } else if (word.find_first_of("0123456789.") == 0) {
      into["font-size"] = word.substr(0, word.find('/'));
      into["font-family"] = trim({word.end(), font.end()});
      return;
    }
  }
}

bool has_class(const Element& element, std::string_view name) {
  const std::string_view classes = element.attribute("class").value();
  for (std::size_t at = classes.find(name); at != kNone; at = classes.find(name, at + 1)) {
    const std::size_t end = at + name.size();
    if ((at == 0 || classes[at - 1] == ' ') && (end == classes.size() || classes[end] == ' ')) return true;
  }
  return false;
}

// `name`, `name=value`, `name^="value"` and so on.
bool matches_attribute(std::string_view test, const Element& element) {
  const std::size_t sign = test.find_first_of("~|^$*=");
  const pugi::xml_attribute attribute = element.attribute(std::string(trim(test.substr(0, sign))).c_str());
  if (attribute.empty() || sign == kNone) return !attribute.empty();
  std::string_view wanted = trim(test.substr(test.find('=') + 1));
  if (wanted.size() > 1 && (wanted[0] == '"' || wanted[0] == '\''))
    wanted = wanted.substr(1, wanted.size() - 2);
  const std::string_view value = attribute.value();
  switch (test[sign]) {
    case '=': return value == wanted;
    case '~': return std::ranges::count(split(value, " "), wanted) > 0;
    case '|': return value == wanted || value.starts_with(std::string(wanted) + '-');
    case '^': return !wanted.empty() && value.starts_with(wanted);
    case '$': return !wanted.empty() && value.ends_with(wanted);
    default: return !wanted.empty() && value.find(wanted) != kNone;
  }
}

// Its attribute tests are left empty, since their values may hold any character.
std::string without_tests(std::string_view selector) {
  std::string bare;
  bool inside = false;
  for (const char c : selector) {
    inside = inside && c != ']';
    if (!inside) bare += c;
    inside = inside || c == '[';
  }
  return bare;
}

bool matches_compound(std::string_view compound, const Element& element) {
  while (!compound.empty()) {
    const std::size_t end = compound[0] == '[' ? std::min(compound.find(']'), compound.size() - 1) + 1
                                               : compound.find_first_of(".#[", 1);
    const std::string_view part = compound.substr(0, end);
    compound.remove_prefix(part.size());
    const bool matched = part[0] == '.'   ? has_class(element, part.substr(1))
                         : part[0] == '[' ? matches_attribute(part.substr(1, part.size() - 2), element)
                         : part[0] == '#' ? part.substr(1) == element.attribute("id").value()
                                          : part == "*" || is_a(element, part);
    if (!matched) return false;
  }
  return element.type() == pugi::node_element;
}

// Each step takes the nearest ancestor that suits it.
bool matches(std::span<const std::string> steps, Element element) {
  bool adjacent = true;
  for (std::size_t i = steps.size(); i-- > 0;) {
    if (steps[i] == ">") {
      adjacent = true;
      continue;
    }
    for (; !matches_compound(steps[i], element); element = element.parent()) {
      if (adjacent || element.empty()) return false;
    }
    element = element.parent();
    adjacent = false;
  }
  return true;
}

// Only names, classes and ids, each within the one before it, or else one directly within another.
bool is_plain_selector(std::span<const std::string> steps) {
  const auto starts_name = [](char c) { return is_ascii_letter(c) || c == '_' || (c & 0x80) != 0; };
  const auto is_plain = [&](const std::string& step) {
    for (std::size_t i = 0; i < step.size(); ++i) {
      const bool sound = step[i] == '.' || step[i] == '#'
                             ? starts_name(step[i + 1])
                             : starts_name(step[i]) || is_digit(step[i]) || step[i] == '-';
      if (!sound) return step == "*";
    }
    return true;
  };
  return steps.size() == 3 && steps[1] == ">" ? is_plain(steps[0]) && is_plain(steps[2])
                                              : std::ranges::all_of(steps, is_plain);
}

std::string_view priority_of(const Declarations& declarations, const std::string& name) {
  return declarations.contains("!" + name) ? " !important" : "";
}

}  // namespace

Declarations parse_declarations(std::string_view block) {
  Declarations declarations;
  for_each_outside_brackets(block, ';', [&](std::string_view declaration) {
    const std::size_t colon = declaration.find(':');
    if (colon == kNone) return;
    const std::string name = ascii_lower(trim(declaration.substr(0, colon)));
    const std::string_view rest = declaration.substr(colon + 1);
    const std::size_t mark = rest.rfind('!');
    const bool important = mark != kNone && ascii_lower(trim(rest.substr(mark + 1))) == "important";
    const std::string_view value = trim(rest.substr(0, important ? mark : kNone));
    // The earlier one is the fallback, which librsvg takes.
    if (has_unread_function(value) && declarations.contains(name)) return;
    const auto declare = [&](const std::string& key, std::string_view given) {
      declarations[key] = given;
      if (important) declarations["!" + key] = given;
    };
    Declarations parts;
    name == "font" ? expand_font(value, parts) : declare(name, value);
    for (const auto& [key, given] : parts) declare(key, given);
  });
  return declarations;
}

bool has_unread_function(std::string_view value) {
  constexpr std::string_view kUnread[] = {"oklch", "oklab", "lch",        "lab",       "hwb",
                                          "color", "calc",  "clamp",      "color-mix", "light-dark",
                                          "min",   "max",   "device-cmyk"};
  for (std::size_t open = value.find('('); open != kNone; open = value.find('(', open + 1)) {
    const std::string_view before = value.substr(0, open);
    const std::string name = ascii_lower(before.substr(before.find_last_of(" ,(") + 1));
    if (std::ranges::count(kUnread, name) > 0 || value.substr(open + 1).starts_with("from ")) return true;
  }
  return false;
}

std::string_view argument_of(std::string_view name, std::string_view value) {
  const std::size_t start = value.find(std::string(name) + '(');
  if (start == kNone) return {};
  value.remove_prefix(start + name.size() + 1);
  std::size_t end = 0;
  for (int depth = 1; end < value.size(); ++end) {
    depth += value[end] == '(' ? 1 : value[end] == ')' ? -1 : 0;
    if (depth == 0) break;
  }
  value = trim(value.substr(0, end));
  const bool quoted = value.size() > 1 && (value[0] == '"' || value[0] == '\'');
  return quoted ? value.substr(1, value.size() - 2) : value;
}

std::vector<std::string_view> split_list(std::string_view value) {
  return split_outside_brackets(value, ',');
}

Result<Styles> Styles::of(const Element& root) {
  Styles styles;
  const std::vector<Element> elements = elements_of(root);
  for (const Element& element : elements) {
    if (const pugi::xml_attribute id = element.attribute("id")) styles.by_id_.emplace(id.value(), element);
    if (!is_a(element, "style")) continue;
    for (const pugi::xml_node& text : element.children()) styles.read_sheet(without_comments(text.value()));
  }
  std::ranges::sort(styles.rules_, {},
                    [](const Rule& rule) { return std::pair(rule.specificity, rule.block); });
  double work = 0;
  for (const Rule& rule : styles.rules_) {
    const std::size_t per_element = rule.steps.size() + styles.blocks_[rule.block].size() / 16;
    work += static_cast<double>(elements.size() * per_element);
  }
  if (work <= kMaxSvgStyleMatches) return styles;
  return Failure{
      fmt::format("its selectors times its elements pass the SVG limit of {} million style matches",
                  kMaxSvgStyleMatches / 1e6)};
}

void Styles::read_sheet(std::string_view sheet) {
  exact_ = exact_ && sheet.find_first_of("@\\") == kNone;
  for (std::size_t open = sheet.find('{'); open != kNone; open = sheet.find('{')) {
    std::string_view selectors = sheet.substr(0, open);
    exact_ = exact_ && selectors.find_first_of(";:") == kNone;
    selectors = trim(selectors.substr(selectors.find_last_of(";}") + 1));
    sheet.remove_prefix(open + 1);
    if (selectors.starts_with("@media") || selectors.starts_with("@supports") ||
        selectors.starts_with("@keyframes")) {
      // A card has no dark mode, and no reader's preferences.
      if (!selectors.starts_with("@keyframes") && selectors.find("prefers-") == kNone)
        skipped_rules_.emplace_back(selectors);
      for (int depth = 1; depth > 0 && !sheet.empty(); sheet.remove_prefix(1))
        depth += sheet[0] == '{' ? 1 : sheet[0] == '}' ? -1 : 0;
      continue;
    }
    const std::string_view block = sheet.substr(0, sheet.find('}'));
    sheet.remove_prefix(block.size());
    if (selectors == "@font-face") {
      font_faces_.push_back(parse_declarations(block));
    } else {
      add_rules(selectors, block);
    }
  }
}

void Styles::add_rules(std::string_view selectors, std::string_view block) {
  for (const std::string_view selector : split_list(selectors)) {
    std::string spaced = replace_all(replace_all(selector, ">", " > "), ":root", "svg");
    std::ranges::replace_if(spaced, [](char c) { return c > 0 && c < ' '; }, ' ');
    if (spaced.find_first_of("[:+~|\\") != kNone) {
      understands_all_ = false;
      understands_filters_ = understands_filters_ && block.find("filter") == kNone;
    }
    Rule rule{.block = blocks_.size()};
    const std::string bare = without_tests(spaced);
    if (bare.find_first_of(":+~|\\") != kNone && bare.find(":hover") == kNone) rule.unsure = selector;
    if (selector.find_first_of("\\[]()/|\"'") == kNone) {
      const std::string_view last = selector.substr(selector.find_last_of(" \t\r\n\f>+~") + 1);
      rule.subject = last.substr(0, last.find(':'));
    }
    for (const std::string_view step : split_outside_brackets(spaced, ' ')) {
      rule.steps.emplace_back(step);
      const std::string parts = without_tests(step);
      const auto weight = 10'000 * std::ranges::count(parts, '#') +
                          100 * (std::ranges::count(parts, '.') + std::ranges::count(parts, '[')) +
                          (step.find_first_of(".#*>[") == 0 ? 0 : 1);
      rule.specificity = static_cast<int>(std::min<std::ptrdiff_t>(rule.specificity + weight, 1'000'000));
    }
    exact_ = exact_ && is_plain_selector(rule.steps);
    rules_.push_back(std::move(rule));
  }
  blocks_.push_back(parse_declarations(block));
  block_references_.push_back(references_in(block));
}

Declarations& Styles::declared(const Element& element) const {
  const auto [slot, added] = declared_.try_emplace(element.internal_object());
  if (!added) return slot->second;
  slot->second = parse_declarations(element.attribute("style").value());
  std::for_each(rules_.rbegin(), rules_.rend(), [&](const Rule& rule) {
    if (matches(rule.steps, element))
      slot->second.insert(blocks_[rule.block].begin(), blocks_[rule.block].end());
  });
  for (const auto& [name, value] : slot->second) {
    if (name.starts_with('!')) slot->second[name.substr(1)] = value;
  }
  return slot->second;
}

std::string_view Styles::unsure_selector(const Element& element) const {
  for (const Rule& rule : rules_) {
    if (!rule.unsure.empty() && matches_compound(rule.subject, element)) return rule.unsure;
  }
  return {};
}

std::string Styles::own(const Element& element, const char* name) const {
  const Declarations& declarations = declared(element);
  const auto found = declarations.find(name);
  return found != declarations.end() ? found->second : std::string(trim(element.attribute(name).value()));
}

std::string Styles::inherited(Element element, const char* name) const {
  for (; element.type() == pugi::node_element; element = element.parent()) {
    if (std::string value = own(element, name); !value.empty() && value != "inherit") return value;
  }
  return {};
}

void Styles::set(const Element& element, const char* name, const std::string& value) {
  Declarations& declarations = declared(element);
  declarations[name] = value;
  set_attribute(element, "style",
                fmt::format("{};{}:{}{}", element.attribute("style").value(), name, value,
                            priority_of(declarations, name)));
}

void Styles::flatten(const Element& element) const {
  std::string style;
  const Declarations& declarations = declared(element);
  for (const auto& [name, value] : declarations) {
    if (!name.starts_with('!'))
      style += fmt::format("{}:{}{};", name, value, priority_of(declarations, name));
  }
  with_attributes(element, {{"style", style}});
}

Element Styles::target(std::string_view reference) const {
  reference = trim(reference);
  if (!reference.starts_with('#')) reference = argument_of("url", reference);
  const auto found =
      reference.starts_with('#') ? by_id_.find(std::string(reference.substr(1))) : by_id_.end();
  return found == by_id_.end() ? Element() : found->second;
}

std::vector<Element> Styles::possible_targets(const Element& element) const {
  std::vector<Element> targets;
  for (const pugi::xml_attribute& attribute : element.attributes()) {
    if (local_name(attribute.name()) != "href") {
      for (const std::string& reference : references_in(attribute.value()))
        targets.push_back(target(reference));
    } else if (!is_a(element, "a") && trim(attribute.value()).starts_with('#')) {
      targets.push_back(target(attribute.value()));
    }
  }
  // A rule may seem to reach into definitions, even the one that it names, which would look like a cycle.
  const std::string_view name = local_name(element.name());
  const bool unpainted =
      name == "stop" || name.ends_with("Gradient") || name.starts_with("fe") || name == "filter";
  for (const Rule& rule : rules_) {
    const std::vector<std::string>& references = block_references_[rule.block];
    if (references.empty() || !matches_compound(rule.subject, element)) continue;
    if (unpainted && (rule.subject.empty() || rule.subject == "*")) continue;
    for (const std::string& reference : references) {
      const Element named = target(reference);
      Element around = element;
      while (!around.empty() && around != named) around = around.parent();
      if (around.empty()) targets.push_back(named);
    }
  }
  std::erase(targets, Element());
  return targets;
}

std::string Styles::new_id(std::string_view kind) {
  std::string id;
  do id = fmt::format("{}-{}", kind, ++added_ids_);
  while (by_id_.contains(id));
  return id;
}

}  // namespace cardlathe::svg
