#include "drawing/svg/guard/links.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "base/strings.h"

namespace cardlathe::svg {
namespace {

constexpr std::string_view kLinking[] = {"image",          "feImage",        "use",    "include", "pattern",
                                         "linearGradient", "radialGradient", "filter", "tref"};
constexpr const char* kReferring[] = {"fill",   "stroke",       "filter",     "mask",      "clip-path",
                                      "marker", "marker-start", "marker-mid", "marker-end"};

// In lower case, with its escapes resolved and without white space, which addresses ignore.
std::string plainly(std::string_view css) {
  constexpr std::size_t kLongestEscape = 6;
  std::string plain;
  for (const char* at = css.begin(); at != css.end();) {
    unsigned code = static_cast<unsigned char>(*at++);
    if (code == '\\') {
      code = 0;
      at = std::from_chars(at, at + std::min<std::size_t>(css.end() - at, kLongestEscape), code, 16).ptr;
    }
    if (code > ' ' && code < 0x80) plain += static_cast<char>(code);
  }
  return ascii_lower(plain);
}

// A font's address is not loaded.
bool has_data_address(std::string_view css) {
  const std::string plain = plainly(css);
  for (std::size_t at = plain.find("data:", 1); at != std::string::npos; at = plain.find("data:", at + 1)) {
    if (plain[at - 1] == '(' || plain[at - 1] == '"' || plain[at - 1] == '\'') return true;
  }
  return false;
}

// They have served by now, and librsvg has no use for them.
std::string without_font_faces(std::string_view sheet) {
  std::string kept;
  constexpr std::string_view kRule = "@font-face";
  for (std::size_t at = sheet.find(kRule); at != std::string_view::npos; at = sheet.find(kRule)) {
    const std::size_t open = sheet.find_first_not_of(" \t\r\n", at + kRule.size());
    const bool is_rule = open != std::string_view::npos && sheet[open] == '{';
    kept += sheet.substr(0, is_rule ? at : at + 1);
    sheet.remove_prefix(std::min(is_rule ? sheet.find('}', at) : at, sheet.size() - 1) + 1);
  }
  return kept.append(sheet);
}

Status check_link(Element element) {
  const pugi::xml_attribute link = link_of(element);
  for (pugi::xml_attribute other = element.first_attribute(), next; !other.empty(); other = next) {
    next = other.next_attribute();
    if (other != link && local_name(other.name()) == "href") element.remove_attribute(other);
  }
  const std::string_view target = trim(link.value());
  const bool is_picture = (is_a(element, "image") || is_a(element, "feImage")) && target.starts_with("data:");
  return target.empty() || target.starts_with('#') || is_picture ? Status(Done{}) : leads_outside(target);
}

}  // namespace

Status check_references(Element element, const Styles& styles) {
  const auto has_data_in = [&](const char* name) {
    return has_data_address(element.attribute(name).value());
  };
  bool has_data = has_data_in("style") || std::ranges::any_of(kReferring, has_data_in);
  if (is_a(element, "style")) {
    std::string sheet;
    for (const pugi::xml_node& part : element.children()) sheet += part.value();
    sheet = without_font_faces(sheet);
    has_data = has_data || has_data_address(sheet);
    for (pugi::xml_node part : element.children()) part.set_value("");
    element.prepend_child(pugi::node_pcdata).set_value(sheet.c_str());
  }
  if (has_data) return Failure{"its styles load a `data:` address; put what that holds in the SVG itself"};
  for (const char* name : kReferring) {
    const std::string value = styles.own(element, name);
    const std::string_view address = argument_of("url", value);
    // A paint may name a colour to use instead.
    if (!address.empty() && !address.starts_with('#') && value.ends_with(')')) return leads_outside(address);
  }
  return std::ranges::count(kLinking, local_name(element.name())) > 0 ? check_link(element) : Done{};
}

Failure leads_outside(std::string_view address) {
  return {fmt::format("it links to `{}`; embed that in the SVG instead", abbreviate(address))};
}

}  // namespace cardlathe::svg
