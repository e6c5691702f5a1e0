#include "frontend/designer/draw/body.h"
#include "frontend/designer/draw/shapes.h"

namespace cardlathe::designer {
namespace {

constexpr double kPageShare = 0.48;
constexpr double kGap = 1.2;
constexpr double kPadding = 0.9;
constexpr double kClearOfPt = 5.2;
constexpr double kHeadingLine = 1.12;  // Ems.
constexpr double kTypeScale = 0.92;

class PageBody : public Body {
 public:
  PageBody(const BodyContext& context, std::unique_ptr<Body> beside, const Page& page)
      : context_(context),
        beside_(std::move(beside)),
        page_(page),
        rules_(plain_body(context, page.text.rules,
                          page.with_flavor ? std::string_view(page.text.flavor) : "")) {}

  Extent measure(Setting setting, double width) const override {
    const Box area{.width = width};
    const Box own = beside_box(area);
    const Extent beside = beside_->measure(setting, own.width);
    const double rules = rules_->measure(setting, page_box(area).width - 2 * kPadding).height;
    const double page = heading_height(setting) + rules + kPadding + (page_.on_right ? kClearOfPt : 0);
    // Text that ends a line or more above the page's foot is clear of the corner.
    const bool reaches_foot = beside.height + setting.size > page;
    return {std::max(page, beside.height), reaches_foot ? own.x + beside.last_line_width : 0};
  }

  void draw(Setting setting, const Box& area, Alignment /*valign*/, ir::Nodes& nodes) const override {
    const Box page = page_box(area);
    nodes.push_back(
        rectangle(page, context_.ink.with_opacity(0.16), 0.7, {context_.ink.with_opacity(0.45), 0.14}));
    const Box inside = page.grown(-kPadding);
    draw_heading(setting, {inside.x, page.y + kPadding / 2, inside.width, kHeadingLine * setting.size},
                 nodes);
    const double top = page.y + heading_height(setting);
    nodes.push_back(rectangle({page.x, top - 0.5, page.width, 0.12}, context_.ink.with_opacity(0.45)));
    rules_->draw(setting, {inside.x, top, inside.width, 0}, Alignment::start, nodes);
    beside_->draw(setting, beside_box(area), Alignment::start, nodes);
  }

 private:
  static double heading_height(Setting setting) {
    return kPadding / 2 + 2 * kHeadingLine * setting.size + 0.7;
  }

  Box page_box(const Box& area) const {
    const double width = area.width * kPageShare;
    if (page_.on_right) return {area.right() - width, area.y, width, area.height - kClearOfPt};
    return {area.x, area.y, width, area.height};
  }

  Box beside_box(const Box& area) const {
    const double taken = area.width * kPageShare + kGap;
    return {area.x + (page_.on_right ? 0 : taken), area.y, area.width - taken, area.height};
  }

  void draw_heading(Setting setting, const Box& row, ir::Nodes& nodes) const {
    const Typesetter& typesetter = context_.typesetter;
    TextStyle style = context_.style;
    style.size = setting.size;
    const Line cost = typesetter.line(typesetter.with_symbols(page_.cost), style, row.width / 2, {1});
    const Line name =
        typesetter.line(Typesetter::plain(page_.text.name), style.bold(), row.width - cost.width - 0.5);
    nodes.push_back(name.place(row, Alignment::start));
    nodes.push_back(cost.place(row, Alignment::end));
    style.size *= kTypeScale;
    style.italic = true;
    const Line type = typesetter.line(typesetter.with_symbols(page_.text.type_line), style, row.width);
    nodes.push_back(type.place(row.moved({0, row.height}), Alignment::start));
  }

  BodyContext context_;
  std::unique_ptr<Body> beside_;
  Page page_;
  std::unique_ptr<Prose> rules_;
};

}  // namespace

std::unique_ptr<Body> page_body(const BodyContext& context, std::unique_ptr<Body> beside, const Page& page) {
  return std::make_unique<PageBody>(context, std::move(beside), page);
}

}  // namespace cardlathe::designer
