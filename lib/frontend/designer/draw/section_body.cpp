#include "frontend/designer/draw/badges.h"
#include "frontend/designer/draw/shapes.h"
#include "frontend/designer/phrases.h"

namespace cardlathe::designer {
namespace {

constexpr double kBadgeGap = 0.8;
constexpr double kPlateColumn = 7.8;
constexpr double kPlateHeight = 4.4;
constexpr double kRuleThickness = 0.14;
// Bands and rules reach a little past the text.
constexpr double kOverhang = 0.5;

class SectionBody : public Body {
 public:
  SectionBody(const BodyContext& context, BodyKind kind, const std::vector<Section>& sections,
              std::string_view flavor)
      : context_(context), kind_(kind) {
    context_.align = Alignment::start;
    for (const Section& section : sections) {
      Prose& prose = rows_.emplace_back(Row{section, badge_room(kind, section), Prose(context_)}).prose;
      if (!section.header.empty())
        prose.add(context.typesetter.with_symbols(section.header), context.style.bold());
      for (const std::string& line : section.lines) prose.add_rules(line);
    }
    if (!lines_of(flavor).empty()) rows_.emplace_back(Row{{}, {}, Prose(context_)}).prose.add_flavor(flavor);
  }

  Extent measure(Setting setting, double width) const override {
    Extent extent{.last_line_width = width};
    for (const Row& row : rows_) extent.height += height_of(row, setting, width);
    return extent;
  }

  void draw(Setting setting, const Box& area, Alignment valign, ir::Nodes& nodes) const override {
    const double spare = std::max(area.height - measure(setting, area.width).height, 0.0);
    const bool spreads = kind_ != BodyKind::prototype;
    Box box{area.x, area.y + (spreads ? 0 : spare * share_before(valign)), area.width, 0};
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      box.y += box.height;
      box.height = height_of(rows_[i], setting, area.width) + (spreads ? spare / rows_.size() : 0);
      draw_ground(i, {box.x - kOverhang, box.y, box.width + 2 * kOverhang, box.height}, nodes);
      draw_row(rows_[i], setting, box, nodes);
    }
  }

 private:
  struct Row {
    Section section;
    BadgeRoom badge;
    Prose prose;

    Box text_box(const Box& box) const {
      const double left = badge.column > 0 ? badge.column + kBadgeGap : 0;
      return {box.x + left, box.y, box.width - left - (section.pt.empty() ? 0 : kPlateColumn), box.height};
    }
  };

  static double height_of(const Row& row, Setting setting, double width) {
    const double padding = (setting.tight ? 0.24 : 0.48) * setting.size;
    const double text = row.prose.measure(setting, row.text_box({.width = width}).width).height;
    return std::max({text + padding, row.badge.height, row.section.pt.empty() ? 0 : kPlateHeight});
  }

  void draw_ground(std::size_t index, const Box& box, ir::Nodes& nodes) const {
    const Section& section = rows_[index].section;
    const bool banded = kind_ == BodyKind::prototype ? index == 0
                        : kind_ == BodyKind::chapters
                            ? index > 0 && section.marks.empty() && !section.lines.empty()
                            : index % 2 == 1;
    const bool ruled = index > 0 && kind_ != BodyKind::loyalty && kind_ != BodyKind::prototype;
    if (banded) nodes.push_back(rectangle(box, context_.ink.with_opacity(22 / 255.0)));
    if (ruled) {
      nodes.push_back(rectangle({box.x, box.y - kRuleThickness / 2, box.width, kRuleThickness},
                                context_.ink.with_opacity(110 / 255.0)));
    }
  }

  void draw_row(const Row& row, Setting setting, const Box& box, ir::Nodes& nodes) const {
    if (row.badge.column > 0)
      draw_badge(context_, kind_, row.section, {box.x, box.y, row.badge.column, box.height}, nodes);
    row.prose.draw(setting, row.text_box(box), Alignment::center, nodes);
    if (!row.section.pt.empty())
      draw_pt_plate(context_, row.section.pt, {box.right() - 3.5, box.center().y}, nodes);
  }

  BodyContext context_;
  BodyKind kind_;
  std::vector<Row> rows_;
};

}  // namespace

std::unique_ptr<Body> section_body(const BodyContext& context, BodyKind kind,
                                   const std::vector<Section>& sections, std::string_view flavor) {
  return std::make_unique<SectionBody>(context, kind, sections, flavor);
}

}  // namespace cardlathe::designer
