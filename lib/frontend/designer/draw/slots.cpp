#include "frontend/designer/draw/slots.h"

#include "base/strings.h"
#include "frontend/designer/codes.h"
#include "frontend/designer/draw/badges.h"
#include "frontend/designer/draw/footer.h"
#include "frontend/designer/draw/shapes.h"
#include "frontend/designer/mana.h"
#include "frontend/designer/phrases.h"

namespace cardlathe::designer {
namespace {

constexpr double kNeighbourGap = 0.6;
// Of the card's width: a cost may always take that much before its symbols shrink.
constexpr double kCostShare = 0.5;
constexpr double kSpareCostSide = 2.8;
constexpr double kIndicatorSide = 2.4;

// Ends `box` short of a neighbour to its right on the same row.
Box short_of(Box box, const Box& neighbour) {
  const bool same_row = neighbour.y < box.bottom() && neighbour.bottom() > box.y;
  if (!neighbour.empty() && same_row && neighbour.x > box.x)
    box.width = std::min(box.width, neighbour.x - kNeighbourGap - box.x);
  return box;
}

class SlotPainter {
 public:
  SlotPainter(const FacePlan& plan, ir::Nodes& nodes)
      : plan_(plan), card_(plan.context.card), typesetter_(plan.context.typesetter), nodes_(nodes) {}

  void draw_texts() {
    const Box cost = draw_cost();
    draw_title(cost);
    if (plan_.facts.flags[Flag::ribbon]) draw_line(SlotId::ribbon, card_.original, plan_.box(SlotId::ribbon));
    const Box label = draw_label();
    const Box emblem = draw_emblem();
    draw_line(SlotId::type, plan_.text.type_line,
              draw_color_indicator(short_of(short_of(plan_.box(SlotId::type), label), emblem)));
    draw_color_symbol();
    draw_rules();
    for (const SlotId id : {SlotId::hand, SlotId::life}) draw_line(id, plan_.modifier(id), plan_.box(id));
    draw_line(SlotId::pt, plan_.stat, plan_.box(SlotId::pt));
  }

  void draw_rules() {
    const RulesPlan& rules = plan_.rules;
    if (rules.area.empty()) return;
    plan_.body->draw(rules.fitted.setting, rules.area.moved({0, card_.tuning.rules.value_or(0)}),
                     rules.valign, nodes_);
    if (plan_.strip_height > 0) draw_strip();
  }

  void draw_small_print() {
    const Box box = plan_.box(SlotId::footer);
    if (box.empty()) return;
    const bool shown = card_.original_name != OriginalName::hidden && !plan_.facts.flags[Flag::ribbon];
    draw_footer({card_, plan_.context.pack, typesetter_, slot(SlotId::footer), box,
                 plan_.style(SlotId::footer), shown ? std::string_view(card_.original) : "",
                 plan_.stat.empty() ? Box{} : plan_.box(SlotId::pt).grown(1)},
                nodes_);
  }

 private:
  const Slot& slot(SlotId id) const { return *plan_.layout->slots[id]; }

  void draw_line(SlotId id, std::string_view text, const Box& box) {
    if (text.empty() || plan_.box(id).empty()) return;
    const bool heading = id == SlotId::title || id == SlotId::type;
    const std::string cased = slot(id).uppercase ? to_upper(text) : std::string(text);
    TextStyle style = plan_.style(id);
    style.italic = id == SlotId::ribbon;
    const Line line =
        typesetter_.line(id == SlotId::type ? typesetter_.with_symbols(cased) : Typesetter::plain(cased),
                         style, box.width, {card_.squeeze_min, heading ? card_.squeeze_base : 1});
    if (line.shrunk && heading) {
      plan_.context.notes.add(code::kLineShrunk,
                              fmt::format("{} shrinks to {:.0f}% to fit",
                                          plan_.describe(id == SlotId::title ? "title" : "type line"),
                                          std::floor(100 * line.text.size / style.size)));
    }
    nodes_.push_back(line.place(box, slot(id).align));
  }

  // This and the next two give the room that they took.
  Box draw_cost() {
    const std::vector<std::string> codes = symbols_in(plan_.face.mana_cost);
    if (codes.empty()) return {};
    // A frame that has no place for it gives up the end of its title.
    const bool has_slot = !plan_.box(SlotId::cost).empty();
    const Box title = plan_.box(SlotId::title);
    const Box box = has_slot
                        ? plan_.box(SlotId::cost)
                        : centered({title.width, std::min(title.height, kSpareCostSide)}, title.center());
    if (box.empty()) return {};
    const double sides = typesetter_.symbol_row_width(codes, 1);
    const double widest = std::max(has_slot ? box.width : 0, plan_.layout->size.width * kCostShare);
    const double side = std::min(box.height * card_.tuning.cost_size.value_or(1), widest / sides);
    const double share = has_slot && slot(SlotId::cost).align == Alignment::center ? 0.5 : 1;
    const Box row{box.x + (box.width - side * sides) * share, box.center().y - side / 2, side * sides, side};
    typesetter_.draw_symbol_row(codes, {row.x, row.y}, side, nodes_);
    return row;
  }

  Box draw_emblem() {
    const Box box = plan_.box(SlotId::emblem);
    if (box.empty() || !plan_.context.emblem) return {};
    nodes_.push_back(picture(plan_.context.emblem->resource, box, {.fit = ir::Fit::contain}));
    return box;
  }

  Box draw_label() {
    const Box box = plan_.box(SlotId::label);
    const Pack& pack = plan_.context.pack;
    const Label* label = box.empty() ? nullptr : find_by_id(pack.labels, label_value());
    if (label == nullptr) return {};
    if (const auto* background = std::get_if<Picture>(&label->background)) {
      nodes_.push_back(
          picture(background->resource, box, {.fit = ir::Fit::stretch, .scaling = pack.scaling}));
    } else {
      nodes_.push_back(rectangle(box, std::get<Color>(label->background), 0.3 * box.height));
    }
    const std::string_view text = text_in(label->text, card_.language);
    if (text.empty()) return box;
    TextStyle style = plan_.style(SlotId::label, 0.42 * box.height);
    style.color = label->color.value_or(style.color);
    const Spans spans = Typesetter::plain(slot(SlotId::label).uppercase ? to_upper(text) : text);
    nodes_.push_back(typesetter_.line(spans, style, 0.9 * box.width).place(box, Alignment::center));
    return box;
  }

  std::string_view label_value() const {
    const LabelContent content = slot(SlotId::label).content;
    if (content == LabelContent::rarity) return card_.design.card.rarity;
    if (content == LabelContent::supertype) return plan_.facts.flags[Flag::legendary] ? "legendary" : "";
    for (const std::string_view type : kLandTypes) {
      if (has_word(plan_.facts.type_line, type)) return type;
    }
    return plan_.facts.flags[Flag::basic] || has_word(plan_.facts.type_line, "wastes") ? "wastes" : "";
  }

  void draw_title(const Box& cost) {
    Box box = plan_.box(SlotId::title);
    if (!box.empty() && !plan_.request.indicator.empty()) {
      const double side = std::min(0.72 * box.height, 3.6);
      nodes_.push_back(picture(plan_.context.symbols.icon(std::string(plan_.request.indicator), true),
                               {box.x, box.center().y - side / 2, side, side}));
      box = Box::between(box.x + side + 0.7, box.y, box.right(), box.bottom());
    }
    draw_line(SlotId::title, plan_.text.name, short_of(box, cost));
  }

  // Gives what it leaves of the type line's box.
  Box draw_color_indicator(const Box& box) {
    const std::string& letters = plan_.face.color_indicator;
    if (letters.empty() || box.empty()) return box;
    const double side = std::min(kIndicatorSide, box.height);
    const Box dot{box.x, box.center().y - side / 2, side, side};
    nodes_.push_back(rectangle(dot.grown(0.26), kWhite, side, {kBlack, 0.12}));
    const Matrix circle = Matrix::onto({dot.center().x, dot.center().y, side / 2 - 0.06, side / 2 - 0.06});
    const double sweep = radians(360) / static_cast<double>(letters.size());
    for (std::size_t i = 0; i < letters.size(); ++i) {
      const double start = radians(135) + sweep * static_cast<double>(i);
      Outline slice;
      slice.move_to(dot.center()).line_to(circle.apply({std::cos(start), std::sin(start)}));
      slice.arc(circle, start, sweep).close();
      const auto palette = static_cast<PaletteId>(kColorLetters.find(letters[i]));
      nodes_.push_back(path(std::move(slice), plan_.context.pack.palettes[palette][Tone::plate]));
    }
    return Box::between(dot.right() + 1, box.y, box.right(), box.bottom());
  }

  void draw_color_symbol() {
    const Box box = plan_.box(SlotId::symbol);
    const std::string& letters = plan_.coloring.letters;
    if (!box.empty()) nodes_.push_back(typesetter_.symbol(letters.empty() ? "C" : letters.substr(0, 1), box));
  }

  // From its right end.
  void draw_strip() {
    const Box& above = plan_.rules.area;
    Box row{above.x, above.bottom() + kStripGap, above.width, plan_.strip_height - kStripGap};
    if (!plan_.stat.empty()) row = short_of(row, plan_.box(SlotId::pt).grown(0.9));
    for (const ShownStat& stat : plan_.spare_stats)
      row.width -= draw_stat(plan_.body_context(), stat.kind, stat.text, row, nodes_) + 2 * kNeighbourGap;
    row = centered({row.width, kTabHeight}, row.center());
    if (!plan_.reverse_pt.empty()) draw_reverse_pt(row);
    if (plan_.has_tab)
      draw_tab(*plan_.request.strip_face, {row.x, row.y, std::min(row.width, 38.0), row.height});
  }

  void draw_reverse_pt(const Box& row) {
    const TextStyle style = typesetter_.style(FontRole::pt, 1.5, plan_.coloring[Tone::box_ink]);
    const Line line = typesetter_.line(Typesetter::plain(plan_.reverse_pt), style, row.width / 2);
    nodes_.push_back(line.place(row, Alignment::end));
    const double side = 0.85 * row.height;
    nodes_.push_back(
        picture(plan_.context.symbols.icon("moon", true),
                centered({side, side}, {row.right() - line.width - 0.5 - side / 2, row.center().y})));
  }

  void draw_tab(std::size_t other, const Box& tab) {
    const bool paper = plan_.facts.flags[Flag::paper];
    const Color ink = paper ? plan_.coloring[Tone::box_ink] : kWhite;
    nodes_.push_back(rectangle(tab, paper ? ir::Paint() : Color::rgb(0x151515), tab.height / 2,
                               {paper ? ink : plan_.coloring[Tone::light], 0.12}));
    const Box inside{tab.x + 1.1, tab.y, tab.width - 1.5, tab.height};
    const TextStyle style = typesetter_.style(FontRole::footer, 1.15, ink);
    const Line cost = typesetter_.line(typesetter_.with_symbols(card_.design.faces[other].mana_cost),
                                       style.with_cap_height(1.65), inside.width / 2, {1});
    const Line type = typesetter_.line(typesetter_.with_symbols(card_.texts[other].type_line), style,
                                       inside.width - cost.width - kNeighbourGap);
    nodes_.push_back(type.place(inside, Alignment::start));
    nodes_.push_back(cost.place(inside.moved({0, -0.08}), Alignment::end));
  }

  const FacePlan& plan_;
  const Effective& card_;
  const Typesetter& typesetter_;
  ir::Nodes& nodes_;
};

}  // namespace

void draw_slots(const FacePlan& plan, ir::Nodes& nodes) {
  SlotPainter painter(plan, nodes);
  if (plan.request.words == Words::all) painter.draw_texts();
  if (plan.request.words == Words::rules) painter.draw_rules();
  if (plan.request.with_footer) painter.draw_small_print();
}

}  // namespace cardlathe::designer
