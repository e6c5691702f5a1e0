#include "frontend/designer/draw/badges.h"

#include "frontend/designer/draw/shapes.h"
#include "frontend/designer/mana.h"

namespace cardlathe::designer {
namespace {

constexpr double kCap = 1.6;
constexpr double kChapterPitch = 3.9;

class BadgePainter {
 public:
  BadgePainter(const BodyContext& context, ir::Nodes& nodes) : context_(context), nodes_(nodes) {}

  void loyalty(const std::string& cost, Point center) {
    const Box box = centered({5.8, 4.2}, center);
    const double lean = cost.starts_with('+') ? 1 : cost.starts_with("−") ? -1 : 0;
    if (const std::optional<Picture>& own = context_.pack.badges.loyalty) {
      nodes_.push_back(picture(own->resource, box, {.scaling = context_.pack.scaling}));
      return label(cost, box, 1.75);
    }
    if (lean == 0) {
      shape(Outline::rectangle(centered({5.6, 3.5}, center), 0.6));
    } else {
      const Outline shield =
          Outline::polygon({{0, -0.5}, {0.5, -0.22}, {0.43, 0.5}, {-0.43, 0.5}, {-0.5, -0.22}});
      shape(shield.transformed(Matrix::translate(center.x, center.y) *
                               Matrix::scale(box.width, lean * box.height)));
    }
    label(cost, box.moved({0, 0.35 * lean}), 1.75);
  }

  void chapters(const std::vector<std::string>& numerals, Point center) {
    center.y -= kChapterPitch * (numerals.size() - 1) / 2;
    for (const std::string& numeral : numerals) {
      const Box box = centered({4.3, 3.5}, center);
      polygon(box, {{0.24, 0}, {0.76, 0}, {1, 0.5}, {0.76, 1}, {0.24, 1}, {0, 0.5}});
      label(numeral, box, 1.3);
      center.y += kChapterPitch;
    }
  }

  // The range, under its word if there is one.
  void arrow(const std::vector<std::string>& marks, Point center) {
    const Box box = centered({6, 4.6}, center);
    polygon(box, {{0, 0}, {0.8, 0}, {1, 0.5}, {0.8, 1}, {0, 1}});
    const Box flat{box.x, box.y, box.width * 0.9, box.height};
    const bool has_word = marks.size() > 1;
    if (has_word) label(marks.front(), flat.moved({0, -1.25}), 0.85);
    label(marks.back(), flat.moved({0, has_word ? 0.7 : 0}), kCap);
  }

  void prototype(const std::string& cost, const std::string& pt, Point center) {
    const Box box = centered({9, 7.2}, center);
    shape(Outline::rectangle(box, 0.9));
    const std::vector<std::string> codes = symbols_in(cost);
    const double widths = context_.typesetter.symbol_row_width(codes, 1);
    const double side = std::min(2.3, (box.width - 1.2) / std::max(widths, 1.0));
    context_.typesetter.draw_symbol_row(codes, {center.x - widths * side / 2, center.y - 1.5 - side / 2},
                                        side, nodes_);
    label(pt, box.moved({0, 1.6}), kCap);
  }

  void plate(std::string_view pt, Point center) {
    const Box box = centered({6.4, 3.2}, center);
    shape(Outline::rectangle(box, 1));
    label(pt, box, kCap);
  }

  double stat(Stat kind, std::string_view text, const Box& row) {
    const double width = kind == Stat::defense ? 5.6 : std::clamp(3.6 + 1.3 * text.size(), 6.0, 14.0);
    const Box box{row.right() - width, row.y, width, row.height};
    if (kind == Stat::loyalty) {
      polygon(box, {{0, 0}, {0.5, 0.08}, {1, 0}, {1, 0.66}, {0.5, 1.06}, {0, 0.66}});
    } else if (kind == Stat::defense) {
      polygon(box, {{0, 0}, {0.5, 0.1}, {1, 0}, {0.9, 0.5}, {1, 1}, {0.5, 0.9}, {0, 1}, {0.1, 0.5}});
    } else {
      shape(Outline::rectangle(box, 1.2));
    }
    label(text, box, 2);
    return width;
  }

 private:
  void shape(Outline outline) {
    const Badges& badges = context_.pack.badges;
    nodes_.push_back(path(outline, {}, {Color::rgb(0, 150), 0.52}));
    nodes_.push_back(path(std::move(outline), badges.fill, {badges.stroke.value_or(context_.accent), 0.28}));
  }

  // The corners are fractions of the box.
  void polygon(const Box& box, const std::vector<Point>& corners) {
    shape(Outline::polygon(corners).transformed(Matrix::onto(box)));
  }

  void label(std::string_view text, const Box& box, double cap) {
    const TextStyle style = context_.typesetter.style(FontRole::pt, cap, context_.pack.badges.text);
    nodes_.push_back(context_.typesetter.line(Typesetter::plain(text), style, box.width * 0.78)
                         .place(box, Alignment::center));
  }

  const BodyContext& context_;
  ir::Nodes& nodes_;
};

}  // namespace

BadgeRoom badge_room(BodyKind kind, const Section& section) {
  if (section.marks.empty()) return {};
  switch (kind) {
    case BodyKind::loyalty: return {6.4, 4.6};
    case BodyKind::chapters: return {4.8, kChapterPitch * section.marks.size() + 0.4};
    case BodyKind::prototype: return {9.6, 7.8};
    default: return {6.4, 5.2};
  }
}

void draw_badge(const BodyContext& context, BodyKind kind, const Section& section, const Box& column,
                ir::Nodes& nodes) {
  BadgePainter painter(context, nodes);
  switch (kind) {
    case BodyKind::loyalty: return painter.loyalty(section.marks.front(), column.center());
    case BodyKind::chapters: return painter.chapters(section.marks, column.center());
    case BodyKind::prototype:
      return painter.prototype(section.marks.front(), section.marks.back(), column.center());
    default: return painter.arrow(section.marks, column.center());
  }
}

double draw_stat(const BodyContext& context, Stat kind, std::string_view text, const Box& row,
                 ir::Nodes& nodes) {
  return BadgePainter(context, nodes).stat(kind, text, row);
}

void draw_pt_plate(const BodyContext& context, std::string_view pt, Point center, ir::Nodes& nodes) {
  BadgePainter(context, nodes).plate(pt, center);
}

}  // namespace cardlathe::designer
