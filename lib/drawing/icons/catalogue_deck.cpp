#include "drawing/icons/catalogue_deck.h"

#include <span>

#include "base/strings.h"
#include "drawing/icons/catalogue.h"
#include "drawing/icons/icons.h"
#include "ir/icon_codes.h"

namespace cardlathe::icons {
namespace {

// All in millimetres.
constexpr Size kPage{210, 297};
constexpr double kMargin = 15;
constexpr double kTop = 17;
constexpr double kBottom = kPage.height - 20;
constexpr double kWidth = kPage.width - 2 * kMargin;
constexpr std::size_t kColumns = 8;
constexpr double kCell = kWidth / kColumns;
constexpr double kIconSize = 8.4;
constexpr double kWidestIcon = kCell - 5;
constexpr double kCodeTop = 10.4;
constexpr double kSynonymTop = 13.4;
constexpr double kSynonymLine = 2.3;
constexpr double kRowGap = 3.4;
constexpr double kHeading = 11.5;
constexpr std::size_t kSynonymLetters = 19;  // To a line.

constexpr Color kInk = Color::rgb(0x1C1917);
constexpr Color kGrey = Color::rgb(0x6B6560);
constexpr Color kRule = Color::rgb(0xD6D3D1);

constexpr std::string_view kSamples[] = {"5",      "20_ON_D20", "4_ON_D4", "CHECK", "KING", "HEARTS",
                                         "SPADES", "CROWN",     "SWORDS",  "JOKER", "HEADS"};

// The bundled fonts have Latin letters but no Hebrew ones.
std::string printable(std::string_view code) {
  constexpr char32_t kLastLatin = 0x24F;
  std::string text;
  for (std::size_t offset = 0; offset < code.size();) {
    const char32_t c = next_code_point(code, offset);
    if (c <= kLastLatin) {
      append_utf8(text, c);
    } else {
      text += fmt::format("<U+{:04X}>", static_cast<unsigned>(c));
    }
  }
  return text;
}

std::vector<std::string> synonym_lines(const Entry& entry) {
  std::vector<std::string> lines;
  for (const std::string& code : std::span(entry.codes).subspan(1)) {
    const std::string word = printable(code);
    if (!lines.empty() && count_code_points(lines.back() + word) + 2 <= kSynonymLetters) {
      lines.back() += ", " + word;
    } else {
      lines.push_back(word);
    }
  }
  return lines;
}

double row_height(std::span<const Entry> row) {
  std::size_t lines = 0;
  for (const Entry& entry : row) lines = std::max(lines, synonym_lines(entry).size());
  return kSynonymTop + static_cast<double>(lines) * kSynonymLine;
}

ir::Node text(std::string content, double size, Color color, int weight, Point at) {
  const ir::Text line{
      {.spans = {{.content = std::move(content)}}, .size = size, .color = color, .weight = weight}};
  return {line, at.x, at.y};
}

// Centred, and condensed to fit its cell.
ir::Node label(std::string content, double size, Color color, int weight, Point at) {
  ir::Node node = text(std::move(content), size, color, weight, at);
  node.pivot = ir::Pivot::top_center;
  std::get<ir::Text>(node.shape).width = kCell - 2;
  std::get<ir::Text>(node.shape).squeeze = 0.5;
  return node;
}

ir::Node icon(std::string_view code, ir::IconStyle style, double size, Point at) {
  return {ir::Icon{std::string(code), size, style, kInk}, at.x, at.y, ir::Pivot::top_center};
}

ir::Node rule(double y) { return {ir::Rect{kWidth, 0.2, 0, kRule}, kMargin, y}; }

class Pages {
 public:
  explicit Pages(ir::Sink& sink) : sink_(sink) {
    sink_.project({.title = "Cardlathe icons", .source = "icons"});
    sink_.deck(deck_);
  }

  void add_cover() {
    page_.push_back(text("Cardlathe icons", 11, kInk, 700, {kMargin, 24}));
    page_.push_back(
        text(fmt::format("{} codes in {} styles. Write one as an Icon’s code, or as {{HEARTS}} in any text.",
                         ir::icon_codes().size(), words_of(ir::IconStyle{}).size()),
             3.8, kGrey, 400, {kMargin, 39}));
    double y = 54;
    for (const std::string_view style : words_of(ir::IconStyle{})) {
      page_.push_back(rule(y));
      page_.push_back(text(std::string(style), 3.4, kInk, 700, {kMargin, y + 9.6}));
      double x = kMargin + 20;
      for (const std::string_view code : kSamples) {
        page_.push_back(icon(code, *from_word<ir::IconStyle>(style), 11, {x += 14, y + 6.4}));
      }
      y += 22;
    }
    turn_page("The codes are those of the Dicier typeface by Speak the Sky (CC BY 4.0).");
  }

  void add_catalogue(ir::IconStyle style) {
    const std::string footer = fmt::format("Style {}. The codes in grey are synonyms.", word_of(style));
    std::string_view family;
    for (std::span<const Entry> rest = catalogue(); !rest.empty();) {
      std::size_t count = 1;
      while (count < std::min(kColumns, rest.size()) && rest[count].family == rest[0].family) ++count;
      const std::span<const Entry> row = rest.first(count);
      const bool new_family = std::exchange(family, row[0].family) != row[0].family;
      if (y_ + (new_family ? kHeading : 0) + row_height(row) > kBottom) turn_page(footer);
      if (new_family || page_.empty()) add_heading(family);
      add_row(row, style);
      rest = rest.subspan(count);
    }
    turn_page(footer);
  }

  void end() { sink_.end({.cards = static_cast<std::size_t>(count_)}); }

 private:
  void add_heading(std::string_view family) {
    page_.push_back(text(std::string(family), 4.6, kInk, 700, {kMargin, y_ + 1.5}));
    page_.push_back(rule(y_ + 7.5));
    y_ += kHeading;
  }

  void add_row(std::span<const Entry> row, ir::IconStyle style) {
    double x = kMargin + kCell / 2;
    for (const Entry& entry : row) {
      const double size = std::min(kIconSize, kWidestIcon / find_icon(entry.codes.front(), style)->advance);
      page_.push_back(icon(entry.codes.front(), style, size, {x, y_ + (kIconSize - size) / 2}));
      page_.push_back(label(entry.codes.front(), 2.3, kInk, 700, {x, y_ + kCodeTop}));
      double y = y_ + kSynonymTop;
      for (std::string& line : synonym_lines(entry)) {
        page_.push_back(label(std::move(line), 1.8, kGrey, 400, {x, y}));
        y += kSynonymLine;
      }
      x += kCell;
    }
    y_ += row_height(row) + kRowGap;
  }

  void turn_page(const std::string& footer) {
    const int number = ++count_;
    page_.push_back(text(footer, 2.6, kGrey, 400, {kMargin, kBottom + 6}));
    page_.push_back(text(std::to_string(number), 2.6, kGrey, 400, {kMargin + kWidth, kBottom + 6}));
    page_.back().pivot = ir::Pivot::top_right;
    sink_.card({.deck = deck_,
                .row = number,
                .number = number,
                .stem = fmt::format("icons-{:03}", number),
                .front = std::make_shared<const ir::Nodes>(std::exchange(page_, {}))});
    y_ = kTop;
  }

  ir::Sink& sink_;
  ir::DeckRef deck_ = std::make_shared<const ir::Deck>(
      ir::Deck{"icons", {kPage.width, kPage.height, kPage.width, kPage.height}});
  ir::Nodes page_;
  double y_ = kTop;
  int count_ = 0;
};

}  // namespace

void write_icon_pages(const std::vector<ir::IconStyle>& styles, ir::Sink& sink) {
  Pages pages(sink);
  pages.add_cover();
  for (const ir::IconStyle style : styles) pages.add_catalogue(style);
  pages.end();
}

}  // namespace cardlathe::icons
