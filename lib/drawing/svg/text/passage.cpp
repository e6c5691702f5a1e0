#include "drawing/svg/text/passage.h"

#include "base/number.h"
#include "base/strings.h"
#include "drawing/svg/guard/guard.h"
#include "drawing/svg/rewrite/rewrite.h"
#include "drawing/svg/tree/geometry.h"

namespace cardlathe::svg {
namespace {

std::string features_of(std::string_view variants, std::string_view settings) {
  constexpr std::pair<std::string_view, const char*> kVariants[] = {
      {"small-caps", " smcp"},   {"lining-nums", " lnum"},       {"oldstyle-nums", " onum"},
      {"tabular-nums", " tnum"}, {"proportional-nums", " pnum"}, {"diagonal-fractions", " frac"},
      {"slashed-zero", " zero"}};
  std::string features;
  for (const auto& [word, tag] : kVariants)
    features += variants.find(word) != std::string_view::npos ? tag : "";
  // Each is a tag in quotes, and perhaps a value.
  for (const std::string_view setting : split_list(settings)) {
    if (setting.size() < 6 || setting[0] != setting[5] || is_ascii_letter(setting[0])) continue;
    const std::string_view value = trim(setting.substr(6));
    features.append(value == "0" || value == "off" ? " -" : " ").append(setting.substr(1, 4));
  }
  return features;
}

class PassageReader {
 public:
  PassageReader(const Styles& styles, FontBook& fonts) : styles_(styles), fonts_(fonts) {}

  Passage read(const Element& text) {
    passage_.needs_outlines = is_a(text, "flowRoot");
    add(text, {.drop = baseline_drop(text, styles_) * font_size(text, styles_)});
    if (ends_in_loose_space_ && !letters().empty()) letters().pop_back();
    return std::move(passage_);
  }

 private:
  std::vector<Letter>& letters() { return passage_.letters; }

  Style style_of(const Element& element, Style style) {
    const auto property = [&](const char* name) { return styles_.inherited(element, name); };
    const double size = font_size(element, styles_);
    const NamedFont font = fonts_.find(property("font-family"));
    const std::string weight = property("font-weight");
    const double number = parse_number(weight).value_or(weight.starts_with("bold") ? 700
                                                        : weight == "lighter"      ? 300
                                                                                   : 400);
    const std::string shift = styles_.own(element, "baseline-shift");
    const std::string decoration = property("text-decoration") + property("text-decoration-line");
    const std::string anchor = property("text-anchor");
    const double outer_size = style.element.empty() ? size : style.span.scale;
    style.element = element;
    style.absent_font = font.absent;
    if (is_a(element, "textPath")) style.path = element;
    style.letter_spacing = parse_length(property("letter-spacing"), size, size).value_or(0);
    style.word_spacing = parse_length(property("word-spacing"), size, size).value_or(0);
    style.span = {.font = font.family,
                  .weight = font.weight.value_or(static_cast<int>(std::clamp(number, 1.0, 1000.0))),
                  .italic = font.italic.value_or(property("font-style") == "italic" ||
                                                 property("font-style") == "oblique"),
                  .features = style.letter_spacing != 0 ? "-liga" : "",
                  .scale = size};
    const std::string variants =
        property("font-variant") + property("font-variant-caps") + property("font-variant-numeric");
    const std::string features = features_of(variants, property("font-feature-settings"));
    style.span.features += features;
    style.drop -= shift == "super" ? 0.4 * outer_size
                  : shift == "sub" ? -0.2 * outer_size
                                   : parse_length(shift, outer_size, size).value_or(0);
    style.anchor = anchor == "middle" ? 0.5 : anchor == "end" ? 1 : 0;
    style.underlined = style.underlined || decoration.find("underline") != std::string::npos;
    style.struck = style.struck || decoration.find("line-through") != std::string::npos;
    passage_.needs_outlines = passage_.needs_outlines || !font.known_to_librsvg || !style.path.empty() ||
                              !element.attribute("textLength").empty() || style.word_spacing != 0 ||
                              (!features.empty() && features != " smcp");
    return style;
  }

  bool keeps_spaces(Element element) const {
    if (styles_.inherited(element, "white-space").starts_with("pre")) return true;
    while (!element.empty() && element.attribute("xml:space").empty()) element = element.parent();
    return std::string_view(element.attribute("xml:space").value()) == "preserve";
  }

  void add_words(std::string_view words, std::size_t style, bool keep_spaces) {
    passage_.needs_outlines = passage_.needs_outlines || first_missing_letter(words);
    for (std::size_t offset = 0; offset < words.size();) {
      const char32_t c = next_code_point(words, offset);
      // Inkscape ends each line of wrapped text with one, and gives the next line its place.
      if (c == '\n' && keep_spaces && offset == words.size()) continue;
      const bool loose = c <= ' ' && !keep_spaces;
      if (loose && (letters().empty() || letters().back().character <= ' ')) continue;
      letters().push_back({std::max<char32_t>(c, ' '), style});
      ends_in_loose_space_ = loose;
    }
  }

  // What an inner element has given stays.
  void add_positions(const Element& element, std::size_t first, double em) {
    constexpr std::pair<const char*, std::optional<double> Letter::*> kLists[] = {
        {"x", &Letter::x},
        {"y", &Letter::y},
        {"dx", &Letter::dx},
        {"dy", &Letter::dy},
        {"rotate", &Letter::rotate}};
    const Size viewport = viewport_of(element);
    for (const auto& [name, member] : kLists) {
      const bool across = member == &Letter::x || member == &Letter::dx;
      std::vector<double> values =
          parse_lengths(element.attribute(name).value(), across ? viewport.width : viewport.height, em);
      const bool turns = member == &Letter::rotate && !values.empty();
      passage_.needs_outlines = passage_.needs_outlines || values.size() > 1 || turns;
      if (turns) values.resize(letters().size() - first, double(values.back()));
      for (std::size_t i = 0; i < values.size() && first + i < letters().size(); ++i) {
        if (std::optional<double>& slot = letters()[first + i].*member; !slot) slot = values[i];
      }
    }
  }

  void add(const Element& element, const Style& outer) {
    if (is_a(element, "title") || is_a(element, "desc") || is_a(element, "flowRegion") ||
        is_a(element, "flowRegionExclude") ||
        (!outer.element.empty() && styles_.own(element, "display") == "none"))
      return;
    const Style style = style_of(element, outer);
    const std::size_t index = passage_.styles.size();
    const std::size_t first = letters().size();
    passage_.styles.push_back(style);
    for (const pugi::xml_node& child : element.children()) {
      if (child.type() == pugi::node_element) {
        add(child, style);
      } else if (!is_a(element, "flowRoot")) {
        const std::string change = styles_.inherited(element, "text-transform");
        const std::string words = change == "uppercase"   ? to_upper(child.value())
                                  : change == "lowercase" ? to_lower(child.value())
                                                          : child.value();
        passage_.needs_outlines = passage_.needs_outlines || words != child.value();
        add_words(words, index, keeps_spaces(element));
      }
    }
    if (is_a(element, "flowPara") || is_a(element, "flowLine")) {
      letters().push_back({'\n', index});
      ends_in_loose_space_ = false;
    }
    add_positions(element, first, style.span.scale);
  }

  const Styles& styles_;
  FontBook& fonts_;
  Passage passage_;
  bool ends_in_loose_space_ = false;
};

}  // namespace

double font_size(const Element& element, const Styles& styles) {
  if (element.type() != pugi::node_element) return kDefaultFontSize;
  const double outer = font_size(element.parent(), styles);
  const std::string size = styles.own(element, "font-size");
  constexpr std::pair<std::string_view, double> kNamed[] = {{"xx-small", 9}, {"x-small", 10}, {"small", 13},
                                                            {"medium", 16},  {"large", 18},   {"x-large", 24},
                                                            {"xx-large", 32}};
  for (const auto& [name, pixels] : kNamed) {
    if (size == name) return pixels;
  }
  const double step = size == "larger" ? 1.2 : size == "smaller" ? 1 / 1.2 : 1;
  return std::clamp(parse_length(size, outer, outer).value_or(outer * step), 0.0, 1e6);
}

Passage read_passage(const Element& text, const Styles& styles, FontBook& fonts) {
  return PassageReader(styles, fonts).read(text);
}

}  // namespace cardlathe::svg
