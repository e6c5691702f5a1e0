// Card text as measured IR text. Everything is shaped once, in ems, and then serves every size that is tried.
#pragma once

#include "drawing/text/shape.h"
#include "frontend/designer/card/effective.h"
#include "frontend/designer/draw/fonts.h"
#include "frontend/designer/draw/symbols.h"
#include "ir/node.h"

namespace cardlathe::designer {

using Spans = std::vector<ir::TextSpan>;

struct TextStyle {
  ir::FontRef font;
  int weight = 400;
  double cap_ratio = 0.66;
  double size = 1;  // The em.
  Color color;
  bool italic = false;
  bool small_caps = false;
  bool shadow = false;

  TextStyle with_cap_height(double height) const;
  TextStyle bold() const;
};

struct Squeeze {
  double tightest = 0.6;
  double loosest = 1;
};

// One line of text that has been made to fit a width.
struct Line {
  ir::Text text;
  TextStyle style;
  double width = 0;
  bool shrunk = false;

  // The text's capitals are centred on the box's height.
  ir::Node place(const Box& box, Alignment align) const;
};

class Paragraph {
 public:
  struct Extent {
    double height = 0;
    double last_line_width = 0;
  };

  Paragraph(ir::TextBox box, bool shadow);
  // The shaped text points into the spans, which a move leaves where they are.
  Paragraph(Paragraph&&) = default;

  const text::FontProblems& problems() const { return shaped_.problems; }
  Extent measure(double size, double width) const;
  ir::Node place(Point top_left, double size, double width, Alignment align) const;

 private:
  ir::TextBox box_;
  text::ShapedText shaped_;
  bool shadow_;
};

// For one card, to whose notes it adds the fonts, glyphs and symbols that are missing.
class Typesetter {
 public:
  Typesetter(const Effective& card, const Pack& pack, const Fonts& fonts, Symbols& symbols, Notes& notes)
      : card_(card), pack_(pack), fonts_(fonts), symbols_(symbols), notes_(notes) {}

  TextStyle style(FontRole role, double cap_height, Color color) const;

  static Spans plain(std::string_view text);
  Spans with_symbols(std::string_view text) const;
  // With emphasis, reminders in italics, ability words and `[[highlights]]`.
  Spans rules(std::string_view line) const;
  // In italics, but for `*these words*`.
  Spans flavor(std::string_view line) const;
  // Where `★` and `✎` are icons, but braces are text.
  Spans with_icons(std::string_view text) const;

  // It is condensed before it shrinks: a narrow title still matches the rest of the deck, a small one does
  // not.
  Line line(Spans spans, const TextStyle& style, double room, Squeeze squeeze = {}) const;
  Paragraph paragraph(Spans spans, const TextStyle& style) const;

  // Rows of symbols, as in a cost.
  double symbol_row_width(const std::vector<std::string>& codes, double side) const;
  void draw_symbol_row(const std::vector<std::string>& codes, Point top_left, double side,
                       ir::Nodes& nodes) const;
  ir::Node symbol(const std::string& code, const Box& box) const;

 private:
  Symbol find_symbol(const std::string& code) const;
  double scale_of(const std::string& code) const;
  ir::TextSpan icon(const TextIcon& icon) const;
  void append(Spans& spans, std::string_view text, const ir::TextSpan& look) const;
  void fill(ir::StyledText& text, Spans spans, const TextStyle& style) const;
  void note(const text::FontProblems& problems) const;

  const Effective& card_;
  const Pack& pack_;
  const Fonts& fonts_;
  Symbols& symbols_;
  Notes& notes_;
};

}  // namespace cardlathe::designer
