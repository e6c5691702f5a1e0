#include "drawing/svg/text/outline_text.h"

#include <fmt/format.h>

#include <utility>

#include "base/number.h"
#include "base/path_data.h"
#include "base/strings.h"
#include "drawing/assets/font.h"
#include "drawing/svg/guard/caveats.h"
#include "drawing/svg/text/borrowed.h"
#include "drawing/svg/text/typeset.h"

namespace cardlathe::svg {
namespace {

// In ems.
constexpr double kImitatedSlant = 0.25;
constexpr double kImitatedWeight = 0.035;
constexpr double kRuleWeight = 0.06;
constexpr double kUnderlineDepth = 0.1;
constexpr double kStrikeHeight = 0.3;

constexpr const char* kPaintProperties[] = {
    "fill",           "fill-opacity",     "stroke",          "stroke-width",
    "stroke-opacity", "stroke-dasharray", "stroke-linejoin", "color",
    "visibility",     "paint-order"};

// In points, about 2,000 letters. Filling a path takes time that grows with the square of its edges in a row.
constexpr std::size_t kLongestPath = 50'000;

// A font that cannot be had is passed over, as in a browser.
std::vector<ir::FontRef> own_fonts(const Styles& styles, const auto& read) {
  std::vector<ir::FontRef> fonts;
  for (Declarations face : styles.font_faces()) {
    for (const std::string_view source : split_list(face["src"])) {
      const Result<Bytes> bytes = read(argument_of("url", source));
      if (!bytes) continue;
      const double weight =
          parse_number(face["font-weight"]).value_or(face["font-weight"] == "bold" ? 700 : 400);
      const ir::FontFile file{ir::Resource::from_bytes("", *bytes),
                              static_cast<int>(std::clamp(weight, 1.0, 1000.0)),
                              face["font-style"] == "italic"};
      fonts.push_back(std::make_shared<const ir::FontFamily>(ir::FontFamily{face["font-family"], {file}}));
    }
  }
  return fonts;
}

// Five digits of the font's size are plenty, and far shorter than all.
std::string rounded_path_data(const Outline& outline, double size) {
  const int decimals = size < 1 ? 8 : size < 100 ? 4 : 2;
  std::string data;
  outline.for_each([&](Outline::Verb verb, const Point* points) {
    data += "MLCZ"[static_cast<int>(verb)];
    for (int i = 0; i < Outline::point_count(verb); ++i)
      data += fmt::format("{:.{}f} {:.{}f} ", points[i].x, decimals, points[i].y, decimals);
  });
  return data;
}

// Gathers glyphs that are painted alike into one path, so that a gradient spans them.
class Inker {
 public:
  Inker(const Element& text, const Styles& styles, bool one_path)
      : text_(text), styles_(styles), one_path_(one_path) {}

  void add(const Piece& piece) {
    if (!one_path_ && (ink.points().size() > kLongestPath || !is_painted_alike(piece.style) ||
                       piece.choice.embolden != embolden_))
      flush();
    style_ = piece.style;
    embolden_ = piece.choice.embolden;
    const double size = style_->span.scale;
    const assets::Font& font = *piece.choice.font;
    for (const auto& [glyph, at] : piece.glyphs) {
      const Matrix em =
          piece.place * Matrix{size, 0, piece.choice.slant ? -kImitatedSlant * size : 0, size, at.x, at.y};
      const std::vector<assets::ColorLayer> layers = font.color_layers(glyph);
      if (layers.empty()) ink.append(font.outline(glyph), em);
      if (!layers.empty() && !one_path_) flush();
      for (const assets::ColorLayer& layer : layers) {
        ink.append(font.outline(layer.glyph), em);
        if (!one_path_) flush(layer.color ? "stroke:none;fill:" + layer.color->hex() : "");
      }
    }
    for (const auto& [ruled, y] :
         {std::pair(style_->underlined, kUnderlineDepth), {style_->struck, -kStrikeHeight}}) {
      if (ruled)
        ink.append(Outline::rectangle({0, y * size, piece.advance, kRuleWeight * size}), piece.place);
    }
  }

  void flush(std::string style = "") {
    if (ink.empty()) return;
    Element owner = style_->element;
    if (const std::string stroke = styles_.inherited(owner, "stroke");
        embolden_ && (stroke.empty() || stroke == "none")) {
      const std::string fill = styles_.inherited(owner, "fill");
      style = fmt::format("stroke:{};stroke-width:{};stroke-linejoin:round", fill.empty() ? "#000" : fill,
                          kImitatedWeight * style_->span.scale);
    }
    // A rule for paths is not meant for these.
    for (const char* name : kPaintProperties) {
      if (styles_.has_rules()) style.insert(0, fmt::format("{}:inherit;", name));
    }
    if (styles_.has_rules()) style.insert(0, "display:inline;opacity:1;");
    with_attributes(owner.append_child("path"),
                    {{"d", rounded_path_data(std::exchange(ink, {}), style_->span.scale)},
                     {"style", "fill-rule:nonzero;marker:none;" + style}});
  }

  Outline ink;

 private:
  bool is_painted_alike(const Style* next) const {
    if (next == style_ || style_ == nullptr) return true;
    const auto is_alike = [&](const char* name) {
      return styles_.inherited(next->element, name) == styles_.inherited(style_->element, name);
    };
    // These act on an element as a whole.
    const auto has_effect = [&](const Element& span) {
      return span != text_ && !(styles_.own(span, "opacity") + styles_.own(span, "filter")).empty();
    };
    return !embolden_ && !has_effect(next->element) && !has_effect(style_->element) &&
           std::ranges::all_of(kPaintProperties, is_alike);
  }

  Element text_;
  const Styles& styles_;
  bool one_path_;
  const Style* style_ = nullptr;
  bool embolden_ = false;
};

// It returns whether there was anything to mark.
bool mark_absent_fonts(const Passage& passage) {
  std::set<std::size_t> used;
  for (const Letter& letter : passage.letters) {
    if (letter.character > ' ' && !passage.styles[letter.style].absent_font.empty())
      used.insert(letter.style);
  }
  for (const std::size_t index : used)
    set_attribute(passage.styles[index].element, kAbsentFontMark, passage.styles[index].absent_font);
  return !used.empty();
}

// Outlines have no words, so guard/caveats.cpp cannot tell later that they were text.
void mark_inexact_text(const Passage& passage, const Styles& styles) {
  for (const Style& style : passage.styles) {
    std::string what = inexact_in_text(style.element, styles);
    if (const std::string_view selector = styles.unsure_selector(style.element); !selector.empty())
      what = fmt::format("the selector `{}` on text that becomes outlines", abbreviate(selector));
    with_attributes(style.element, {{kInexactMark, what}});
  }
}

// The text's elements become groups, so that they still hand down their paints.
void replace_text(Element text, const std::vector<Piece>& pieces, const Styles& styles) {
  std::vector<Element> elements = elements_of(text);
  for (const Element& element : elements) styles.flatten(element);
  for (Element element : elements) {
    const bool shown = element == text || is_a(element, "tspan") || is_a(element, "textPath") ||
                       is_a(element, "a") ||
                       (local_name(element.name()).starts_with("flow") &&
                        !local_name(element.name()).starts_with("flowRegion"));
    element.set_name(shown ? "g" : "defs");
    element.remove_attribute(link_of(element));
    for (pugi::xml_node child : element.children()) child.set_value("");
  }
  // A clip path may hold no groups.
  const bool clip = is_a(text.parent(), "clipPath");
  Inker inker(text, styles, clip);
  for (const Piece& piece : pieces) inker.add(piece);
  if (!clip) return inker.flush();
  text.set_name("path");
  with_attributes(text, {{"d", to_path_data(inker.ink)}, {"clip-rule", "nonzero"}});
}

}  // namespace

Result<bool> outline_text(const Element& root, const std::function<std::vector<ir::FontRef>()>& fonts,
                          const std::function<Result<Bytes>(std::string_view address)>& read) {
  if (const Status copied = copy_borrowed_text(root); !copied) return copied.error();
  std::vector<Element> texts = elements_of(root);
  std::erase_if(texts, [](const Element& element) {
    return (!is_a(element, "text") && !is_a(element, "flowRoot")) || !has_words(element);
  });
  if (texts.empty()) return false;
  const Result<Styles> styles = Styles::of(root);
  if (!styles) return styles.error();
  std::vector<ir::FontRef> all = own_fonts(*styles, read);
  if (fonts) std::ranges::copy(fonts(), std::back_inserter(all));
  FontBook book(all);
  std::size_t letters = 0;
  bool changed = false;
  for (const Element& text : texts) {
    const Passage passage = read_passage(text, *styles, book);
    changed = mark_absent_fonts(passage) || changed;
    if (!passage.needs_outlines || passage.styles.empty()) continue;
    letters += passage.letters.size();
    if (letters > kMaxOutlinedLetters)
      return Failure{
          fmt::format("its text passes the SVG limit of {} letters as outlines", kMaxOutlinedLetters)};
    mark_inexact_text(passage, *styles);
    const Result<std::vector<Piece>> pieces = typeset(passage, *styles);
    if (!pieces) return pieces.error();
    replace_text(text, *pieces, *styles);
    changed = true;
  }
  return changed;
}

}  // namespace cardlathe::svg
