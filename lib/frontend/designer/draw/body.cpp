#include "frontend/designer/draw/body.h"

#include "base/strings.h"
#include "frontend/designer/draw/shapes.h"
#include "frontend/designer/mana.h"
#include "frontend/designer/phrases.h"

namespace cardlathe::designer {
namespace {

constexpr double kBulletIndent = 0.75;  // Ems.
constexpr double kCostGap = 0.25;
constexpr std::size_t kMostHangingSymbols = 4;
constexpr double kDividerThickness = 0.12;

ir::Node divider(const Box& gap, Color ink) {
  const Color clear = ink.with_opacity(0);
  const Color solid = ink.with_opacity(0.55);
  return rectangle(centered({gap.width, kDividerThickness}, gap.center()),
                   ir::Gradient{.stops = {{0, clear}, {0.15, solid}, {0.85, solid}, {1, clear}}});
}

// The `+ {1} —` that starts a mode of a Spree, or the `{P}{P} —` of a Season.
std::string_view mode_cost(std::string_view line) {
  std::string_view rest = line;
  if (!consume(rest, "+ ") && !rest.starts_with("{P}")) return {};
  std::size_t count = 0;
  for (; symbol_length(rest) > 0; ++count) rest.remove_prefix(symbol_length(rest));
  const bool hangs =
      count > 0 && count <= kMostHangingSymbols && (consume(rest, " —") || consume(rest, " -"));
  return hangs && rest.starts_with(' ') ? line.substr(0, line.size() - rest.size()) : std::string_view();
}

}  // namespace

Fitted fit_body(const Body& body, Size room, double size, double smallest) {
  const auto attempt = [&](int steps, bool tight) {
    const Setting setting{std::max(size - steps * kSizeStep, smallest), tight};
    const Extent extent = body.measure(setting, room.width);
    const double excess = extent.height - std::max(room.height, 0.0);
    return Fitted{setting, extent, excess > 1e-6 ? excess : 0};
  };
  if (const Fitted full = attempt(0, false); full.overflow == 0) return full;
  const bool tight = body.tightens_before_shrinking();
  int too_large = -1;
  int fitting = static_cast<int>(std::ceil((size - smallest) / kSizeStep));
  Fitted best = attempt(fitting, tight);
  if (best.overflow > 0) return attempt(fitting, true);
  while (fitting - too_large > 1) {
    const int middle = (too_large + fitting) / 2;
    if (const Fitted tried = attempt(middle, tight); tried.overflow == 0) {
      best = tried;
      fitting = middle;
    } else {
      too_large = middle;
    }
  }
  return best;
}

Prose::Item& Prose::push(Paragraph paragraph, Gap gap, double scale) {
  return items_.emplace_back(Item{std::move(paragraph), items_.empty() ? Gap::none : gap, scale});
}

double Prose::indent_of(const Item& item) const {
  return !item.mark ? 0 : item.is_cost ? widest_cost_ + kCostGap : kBulletIndent;
}

void Prose::add(Spans spans, const TextStyle& style, double scale) {
  push(context_.typesetter.paragraph(std::move(spans), style), Gap::line, scale);
}

void Prose::add_rules(std::string_view line) {
  const Typesetter& typesetter = context_.typesetter;
  const bool bulleted = line.starts_with("•");
  const std::string_view mark = context_.align != Alignment::start ? "" : bulleted ? "•" : mode_cost(line);
  Item& item = push(typesetter.paragraph(typesetter.rules(trim(line.substr(mark.size()))), context_.style),
                    bulleted && !mark.empty() ? Gap::line : Gap::paragraph);
  if (mark.empty()) return;
  item.mark.emplace(typesetter.paragraph(typesetter.with_symbols(mark), context_.style));
  item.is_cost = !bulleted;
  if (item.is_cost) widest_cost_ = std::max(widest_cost_, item.mark->measure(1, kMaxLength).last_line_width);
}

void Prose::add_flavor(std::string_view text) {
  Gap gap = Gap::divider;
  for (const std::string_view line : lines_of(text)) {
    push(context_.typesetter.paragraph(context_.typesetter.flavor(line), context_.style),
         std::exchange(gap, Gap::line));
  }
}

double Prose::height_of(Gap gap, Setting setting) {
  constexpr double kLoose[] = {0, 0.1, 0.32, 0.75};
  constexpr double kTight[] = {0, 0, 0.12, 0.45};
  return (setting.tight ? kTight : kLoose)[static_cast<int>(gap)] * setting.size;
}

Extent Prose::measure(Setting setting, double width) const {
  Extent total;
  for (const Item& item : items_) {
    const double indent = indent_of(item) * setting.size;
    const Extent extent = item.paragraph.measure(setting.size * item.scale, width - indent);
    total.height += height_of(item.gap, setting) + extent.height;
    const double used = indent + extent.last_line_width;
    total.last_line_width = used + (width - used) * share_before(context_.align);
  }
  return total;
}

void Prose::draw(Setting setting, const Box& area, Alignment valign, ir::Nodes& nodes) const {
  double y = area.y;
  if (valign != Alignment::start)
    y += std::max(area.height - measure(setting, area.width).height, 0.0) * share_before(valign);
  for (const Item& item : items_) {
    const double gap = height_of(item.gap, setting);
    if (item.gap == Gap::divider)
      nodes.push_back(divider({area.x, y, area.width, gap}, context_.style.color));
    y += gap;
    const double size = setting.size * item.scale;
    const double indent = indent_of(item) * size;
    if (item.mark) nodes.push_back(item.mark->place({area.x, y}, size, area.width, Alignment::start));
    nodes.push_back(item.paragraph.place({area.x + indent, y}, size, area.width - indent, context_.align));
    y += item.paragraph.measure(size, area.width - indent).height;
  }
}

std::unique_ptr<Prose> plain_body(const BodyContext& context, std::string_view rules,
                                  std::string_view flavor) {
  auto prose = std::make_unique<Prose>(context);
  for (const std::string_view line : rules_lines(rules)) prose->add_rules(line);
  prose->add_flavor(flavor);
  return prose;
}

}  // namespace cardlathe::designer
