#include "frontend/designer/pack/pack.h"

#include "base/strings.h"
#include "frontend/designer/phrases.h"

namespace cardlathe::designer {
namespace {

constexpr std::pair<std::string_view, std::string_view> kSpanishLayouts[] = {
    {"ficha", "token"},
    {"alto", "tall"},
    {"clase", "class"},
    {"mazmorra", "dungeon"},
    {"secuelaArriba", "aftermathTop"},
    {"secuelaAbajo", "aftermathBottom"},
    {"fusionar", "fuse"},
    {"batalla", "battle"},
    {"plano", "plane"},
    {"plan", "scheme"},
    {"pie", "footer"},
};

bool within(Condition::Range range, std::size_t count) { return count >= range.low && count <= range.high; }

template <class Value>
bool allows(const std::vector<Value>& listed, Value value) {
  return listed.empty() || std::ranges::count(listed, value) > 0;
}

}  // namespace

std::string_view layout_id(std::string_view written) {
  for (const auto& [spanish, english] : kSpanishLayouts) {
    if (written == spanish) return english;
  }
  return written;
}

std::string PictureSet::path(PaletteId color, PaletteId first, PaletteId second) const {
  const std::string with_color = replace_all(pattern, "{color}", color_names[color]);
  return replace_all(replace_all(with_color, "{color1}", color_names[first]), "{color2}",
                     color_names[second]);
}

bool Condition::holds(const Facts& facts) const {
  for (std::size_t i = 0; i < flags.values.size(); ++i) {
    if (flags.values[i] && *flags.values[i] != facts.flags.values[i]) return false;
  }
  const auto in_type_line = [&](const std::string& type) { return has_word(facts.type_line, type); };
  return within(color_count, facts.color_count) && within(symbol_count, facts.symbol_count) &&
         (!variant || *variant == facts.variant) && allows(rules_boxes, facts.rules_box) &&
         allows(stats, facts.stat) && allows(styles, facts.style) &&
         (types.empty() || std::ranges::any_of(types, in_type_line));
}

bool Layout::has(SlotId id) const {
  Measures measures;
  measures[Measure::box_raise] = measures[Measure::art_extension] = 0;
  if (growing_box) {
    measures[Measure::rules_height] = growing_box->max_height;
    measures[Measure::rules_y] = growing_box->bottom - growing_box->max_height;
    measures[Measure::type_y] = *measures[Measure::rules_y] - growing_box->type_bar;
  }
  return slots[id] && !slots[id]->zone.evaluate_or_zero(measures).empty();
}

const Style* Pack::find_style(std::string_view style) const {
  const auto found = std::ranges::find(styles, style, &Style::id);
  return found == styles.end() ? nullptr : &*found;
}

}  // namespace cardlathe::designer
