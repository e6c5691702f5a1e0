#include "frontend/designer/draw/typesetter.h"

#include "base/strings.h"
#include "drawing/text/line_break.h"
#include "frontend/designer/card/markup.h"
#include "frontend/designer/codes.h"
#include "frontend/designer/draw/shapes.h"
#include "frontend/designer/mana.h"
#include "frontend/designer/phrases.h"

namespace cardlathe::designer {
namespace {

constexpr double kLineHeight = 1.06;
constexpr double kAscent = 0.82;
constexpr ir::InlineSlot kSymbolSlot{.side = 0.8, .gap = 0.025, .drop = 0.09, .glued = true};
// Two drawings share the disc of a hybrid symbol.
constexpr double kHybridScale = 1.2;
constexpr std::size_t kMaxAbilityWords = 4;
constexpr double kPixelAt300Dpi = kMmPerInch / 300;

std::optional<ir::Shadow> shadow_for(bool wanted, double size) {
  const double offset = std::max(0.05 * size, kPixelAt300Dpi);
  return wanted ? std::optional(ir::Shadow{Color::rgb(0, 170), offset, offset}) : std::nullopt;
}

constexpr int kBold = 700;

// These stand before a dash too, but have a meaning in the rules, so they stay upright.
constexpr auto kKeywords =
    words("awaken", "boast", "companion", "cumulative upkeep", "equip", "escape", "exhaust", "forecast",
          "impending", "max speed", "power-up", "prize", "reinforce", "solved", "suspend", "to solve",
          "visit", "ward", "alardear", "compañero", "presagiar", "resolver", "resuelto");
constexpr auto kChoosing =
    words("choose", "chooses", "elige", "choisissez", "wähle", "bestimme", "scegli", "escolha");

bool is_keyword(std::string_view head) {
  const std::string lower = to_lower(head);
  const std::string_view word = trim(std::string_view(lower).substr(0, lower.find_first_of("0123456789")));
  return word.empty() || std::ranges::count(kKeywords, word) > 0 ||
         head.find_first_not_of("IVX") == std::string_view::npos ||
         std::ranges::any_of(kChoosing, [&](std::string_view verb) { return has_word(lower, verb); });
}

std::string_view ability_word(std::string_view line) {
  const std::size_t dash = line.find(" — ");
  if (dash == std::string_view::npos) return {};
  const std::string_view head = line.substr(0, dash);
  const bool plain =
      head.find_first_of("{:(.,[") == std::string_view::npos && head.find("•") == std::string_view::npos;
  return plain && split(head, " ").size() <= kMaxAbilityWords && !is_keyword(head) ? head
                                                                                   : std::string_view();
}

const TextIcon* icon_at(std::string_view text) {
  const auto* found = std::ranges::find_if(
      kTextIcons, [&](const TextIcon& icon) { return text.starts_with(icon.character); });
  return found == std::end(kTextIcons) ? nullptr : found;
}

std::optional<int> weight_of(const Emphasized& part) {
  return part.bold ? std::optional(kBold) : std::nullopt;
}

void curl_quotes(Spans& spans) {
  std::string_view before = " ";
  for (ir::TextSpan& span : spans) {
    if (span.kind == ir::TextSpan::Kind::text && span.content.find_first_of("'\"") != std::string::npos)
      span.content = with_curly_quotes(span.content, code_point_before(before, before.size()));
    if (!span.content.empty()) before = span.content;
  }
}

std::string language_tag(const std::string& language) {
  return language == "zhs" ? "zh-Hans" : language == "zht" ? "zh-Hant" : language;
}

std::string describe(std::string_view grapheme) {
  std::size_t at = 0;
  const auto first = static_cast<std::uint32_t>(next_code_point(grapheme, at));
  return first < ' ' ? fmt::format("U+{:04X}", first) : fmt::format("`{}` (U+{:04X})", grapheme, first);
}

}  // namespace

TextStyle TextStyle::with_cap_height(double height) const {
  TextStyle style = *this;
  style.size = height / cap_ratio;
  return style;
}

TextStyle TextStyle::bold() const {
  TextStyle style = *this;
  style.weight = std::max(weight, kBold);
  return style;
}

ir::Node Line::place(const Box& box, Alignment align) const {
  const double baseline = box.center().y + text.size * style.cap_ratio / 2;
  return {.shape = text,
          .x = box.x + (box.width - width) * share_before(align),
          .y = baseline - kAscent * text.size,
          .shadow = shadow_for(style.shadow, text.size)};
}

Paragraph::Paragraph(ir::TextBox box, bool shadow)
    : box_(std::move(box)), shaped_(text::shape(box_, text::Lines::wrapped)), shadow_(shadow) {}

Paragraph::Extent Paragraph::measure(double size, double width) const {
  const std::vector<text::Line> lines = text::break_lines(shaped_, width / size);
  return {text::total_scale(lines) * box_.line_height * size, lines.empty() ? 0 : lines.back().width * size};
}

ir::Node Paragraph::place(Point top_left, double size, double width, Alignment align) const {
  ir::TextBox box = box_;
  box.size = size;
  box.width = width;
  box.align = static_cast<ir::Align>(align);
  return {.shape = std::move(box), .x = top_left.x, .y = top_left.y, .shadow = shadow_for(shadow_, size)};
}

TextStyle Typesetter::style(FontRole role, double cap_height, Color color) const {
  const Collection& collection = card_.collection;
  const FontSpec& spec = pack_.fonts[role];
  const bool heading = role == FontRole::title || role == FontRole::type || role == FontRole::pt;
  const std::string_view asked =
      role == FontRole::footer ? ""
                               : std::string_view(heading ? collection.title_font : collection.rules_font);
  const auto find = [&](std::string_view name) {
    const Fonts::Family* family = fonts_.find(name);
    if (family == nullptr)
      notes_.add(code::kFontNotFound, fmt::format("the font `{}` is not loaded", abbreviate(name)));
    return family;
  };
  TextStyle style{.weight = spec.weight, .cap_ratio = spec.cap_ratio, .color = color};
  const Fonts::Family* family = asked.empty() ? nullptr : find(asked);
  if (family != nullptr) style.cap_ratio = family->cap_ratio;
  if (family == nullptr) family = find(spec.family);
  style.font = (family != nullptr ? family : fonts_.find("Spectral"))->font;
  const std::optional<double> weight = role == FontRole::title   ? collection.title_weight
                                       : role == FontRole::type  ? collection.type_weight
                                       : role == FontRole::rules ? collection.rules_weight
                                                                 : std::nullopt;
  style.weight = static_cast<int>(weight.value_or(spec.weight));
  return style.with_cap_height(cap_height);
}

Symbol Typesetter::find_symbol(const std::string& code) const {
  Symbol symbol = symbols_.find(code);
  if (!symbol.picture) notes_.add(code::kMissingSymbols, fmt::format("`{{{}}}`", code));
  return symbol;
}

void Typesetter::append(Spans& spans, std::string_view text, const ir::TextSpan& look) const {
  const auto add_text = [&](std::string_view part) {
    if (part.empty()) return;
    const bool continues = !spans.empty() && spans.back().kind == look.kind &&
                           spans.back().italic == look.italic && spans.back().color == look.color &&
                           spans.back().weight == look.weight;
    (continues ? spans.back() : spans.emplace_back(look)).content += part;
  };
  while (!text.empty()) {
    const std::size_t length = symbol_length(text);
    const std::string code = symbol_code(text.substr(0, length));
    const TextIcon* found = length > 0 ? find_text_icon(code) : icon_at(text);
    if (found != nullptr && (length > 0 || !pack_.substitutes.contains(found->character))) {
      spans.push_back(icon(*found));
      text.remove_prefix(length > 0 ? length : found->character.size());
      continue;
    }
    const Symbol symbol = length > 0 ? find_symbol(code) : Symbol{};
    // Up to the next byte that could start a symbol or an icon.
    const std::string_view part = text.substr(0, length > 0 ? length : text.find_first_of("{\xE2", 1));
    text.remove_prefix(part.size());
    if (!symbol.picture) {
      add_text(part);
      continue;
    }
    ir::InlineSlot slot = kSymbolSlot;
    slot.side *= scale_of(code);
    slot.drop = *slot.drop + (slot.side - kSymbolSlot.side) / 2;
    spans.push_back({.kind = ir::TextSpan::Kind::asset,
                     .content = std::string(part),
                     .picture = symbol.picture,
                     .scaling = symbol.scaling,
                     .slot = slot});
  }
}

double Typesetter::scale_of(const std::string& code) const {
  const bool hybrid = std::ranges::count(code, '/') > (code.ends_with("/P") ? 1 : 0);
  return hybrid && !pack_.symbols.contains(code) ? kHybridScale : 1;
}

Spans Typesetter::with_icons(std::string_view text) const {
  Spans spans;
  while (!text.empty()) {
    const TextIcon* found = icon_at(text);
    const std::string_view part = found != nullptr ? found->character : text.substr(0, text.find('\xE2', 1));
    if (found != nullptr) {
      spans.push_back(icon(*found));
    } else {
      const bool continues = !spans.empty() && spans.back().kind == ir::TextSpan::Kind::text;
      (continues ? spans.back() : spans.emplace_back()).content += part;
    }
    text.remove_prefix(part.size());
  }
  return spans;
}

Spans Typesetter::plain(std::string_view text) { return {{.content = std::string(text)}}; }

Spans Typesetter::with_symbols(std::string_view text) const {
  Spans spans;
  append(spans, text, {});
  return spans;
}

Spans Typesetter::rules(std::string_view line) const {
  Spans spans;
  std::vector<Emphasized> parts = split_emphasis(line);
  if (parts.empty()) return spans;
  const std::string_view word = ability_word(parts.front().text);
  append(spans, word, {.color = pack_.ability_word, .weight = weight_of(parts.front()), .italic = true});
  parts.front().text.remove_prefix(word.size());
  int depth = 0;
  bool highlighted = false;
  for (const Emphasized& part : parts) {
    for (std::string_view text = part.text; !text.empty();) {
      if (!highlighted && text.starts_with("[[") &&
          line.find("]]", text.data() - line.data()) != std::string_view::npos)
        highlighted = consume(text, "[[");
      if (highlighted && consume(text, "]]")) {
        highlighted = false;
        continue;
      }
      const bool closes = text.starts_with(')') || text.starts_with("）");
      if (text.starts_with('(') || text.starts_with("（")) ++depth;
      // Up to the next byte that could start a bracket, full-width ones included.
      const std::size_t length = !closes          ? text.find_first_of("()[]\xEF", 1)
                                 : text[0] == ')' ? 1
                                                  : std::string_view("）").size();
      append(spans, text.substr(0, length),
             {.color = highlighted ? pack_.highlight : std::nullopt,
              .weight = weight_of(part),
              .italic = depth > 0 || part.italic ? std::optional(true) : std::nullopt});
      text.remove_prefix(std::min(length, text.size()));
      if (closes && depth > 0) --depth;
    }
  }
  return spans;
}

Spans Typesetter::flavor(std::string_view line) const {
  Spans spans;
  for (const Emphasized& tagged : split_tags(line)) {
    const std::vector<std::string_view> parts = split(tagged.text, "*");
    for (std::size_t i = 0; i < parts.size(); ++i) {
      const bool unclosed = i % 2 == 1 && i + 1 == parts.size();
      append(spans, (unclosed ? "*" : "") + std::string(parts[i]),
             {.weight = weight_of(tagged), .italic = i % 2 == 0 || unclosed});
    }
  }
  return spans;
}

ir::TextSpan Typesetter::icon(const TextIcon& icon) const {
  const Picture* own = find_by_id(pack_.symbols, icon.code);
  return {.kind = ir::TextSpan::Kind::asset,
          .content = std::string(icon.name),
          .picture = own != nullptr ? own->resource : symbols_.icon(std::string(icon.name), false),
          .tint = own != nullptr ? ir::TintMode::multiply : ir::TintMode::solid,
          .slot = {.side = 1, .drop = 0.15, .glued = true}};
}

void Typesetter::fill(ir::StyledText& text, Spans spans, const TextStyle& style) const {
  if (!pack_.substitutes.contains("'") && !pack_.substitutes.contains("\"")) curl_quotes(spans);
  for (ir::TextSpan& span : spans) {
    if (span.kind != ir::TextSpan::Kind::text || pack_.substitutes.empty()) continue;
    const std::string written = std::exchange(span.content, {});
    for (std::size_t at = 0, start = 0; at < written.size(); start = at) {
      next_code_point(written, at);
      const std::string_view character = std::string_view(written).substr(start, at - start);
      const std::string* substitute = find_by_id(pack_.substitutes, character);
      span.content += substitute != nullptr ? *substitute : character;
    }
  }
  text = {.spans = std::move(spans),
          .size = style.size,
          .color = style.color,
          .font = style.font,
          .weight = style.weight,
          .italic = style.italic ? std::optional(true) : std::nullopt,
          .features = style.small_caps ? "lnum smcp" : "lnum",
          .language = language_tag(card_.language),
          .ascent = kAscent,
          .checked = true};
}

void Typesetter::note(const text::FontProblems& problems) const {
  for (const std::string& grapheme : problems.missing_graphemes)
    notes_.add(code::kMissingGlyphs, describe(grapheme));
}

Line Typesetter::line(Spans spans, const TextStyle& style, double room, Squeeze squeeze) const {
  Line line{.style = style};
  fill(line.text, std::move(spans), style);
  const text::ShapedText shaped = text::shape(line.text, text::Lines::single);
  note(shaped.problems);
  const std::vector<text::Line> lines = text::break_lines(shaped, std::numeric_limits<double>::infinity());
  const double natural = lines.empty() ? 0 : lines.front().width * style.size;
  line.width = std::min(natural * squeeze.loosest, std::max(room, 0.1));
  if (line.width == natural) return line;
  line.text.width = line.width;
  line.text.squeeze = std::max(line.width / natural, squeeze.tightest);
  line.shrunk = natural * line.text.squeeze > line.width + 1e-9;
  if (line.shrunk) line.text.size *= line.width / (natural * line.text.squeeze);
  return line;
}

Paragraph Typesetter::paragraph(Spans spans, const TextStyle& style) const {
  ir::TextBox box;
  fill(box, std::move(spans), style);
  box.height = ir::Length::automatic();
  box.line_height = kLineHeight * card_.tuning.rules_line_spacing.value_or(1);
  box.ascent = kAscent + (box.line_height - kLineHeight) / 2;
  Paragraph paragraph(std::move(box), style.shadow);
  note(paragraph.problems());
  return paragraph;
}

double Typesetter::symbol_row_width(const std::vector<std::string>& codes, double side) const {
  double sides = codes.empty() ? 0 : -pack_.cost_gap;
  for (const std::string& code : codes) sides += scale_of(code) + pack_.cost_gap;
  return side * sides;
}

ir::Node Typesetter::symbol(const std::string& code, const Box& box) const {
  const Symbol found = find_symbol(code);
  return picture(found.picture ? found.picture : Symbols::stand_in(code), box, {.scaling = found.scaling});
}

void Typesetter::draw_symbol_row(const std::vector<std::string>& codes, Point top_left, double side,
                                 ir::Nodes& nodes) const {
  double x = top_left.x;
  for (const std::string& code : codes) {
    const double own = side * scale_of(code);
    const Box box{x, top_left.y - (own - side) / 2, own, own};
    // A pack's own symbols need not be round, and nor is half a mana.
    const bool round = pack_.symbols.empty() && !(code.size() == 2 && code[0] == 'H');
    if (round) nodes.push_back(rectangle(box.moved(Point{-0.05, 0.08} * side), Color::rgb(0, 200), own / 2));
    nodes.push_back(symbol(code, box));
    x += own + side * pack_.cost_gap;
  }
}

}  // namespace cardlathe::designer
