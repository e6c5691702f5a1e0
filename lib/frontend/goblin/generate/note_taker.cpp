#include "frontend/goblin/generate/note_taker.h"

#include "base/number.h"
#include "base/strings.h"
#include "frontend/goblin/compile.h"
#include "frontend/goblin/properties.h"
#include "frontend/goblin/units.h"

namespace cardlathe::goblin {

ir::Origin NoteTaker::note(const Step& step, std::vector<ir::CellRead> cells) {
  const auto [last, is_first] = last_notes_.try_emplace(&step);
  if (!is_first && last->second->second.cells == cells) return last->second->first;
  ir::NodeNote note{step.site.script->source.line_of(step.extent.end),
                    is_first ? std::make_shared<const std::vector<ir::WrittenProperty>>(properties_of(step))
                             : last->second->second.properties,
                    std::move(cells)};
  last->second = notes_.nodes.emplace(std::make_shared<const Place>(*step.origin), std::move(note)).first;
  return last->second->first;
}

std::vector<ir::WrittenProperty> NoteTaker::properties_of(const Step& step) {
  std::vector<ir::WrittenProperty> properties;
  for (const Assignment& assignment : step.assignments) {
    const Site& site = assignment.written;
    if (site.script == nullptr) continue;
    properties.push_back({std::string(assignment.property->name), abbreviate(site.text(), 200),
                          site.script->source.line_of(site.span.begin), number_of(assignment)});
  }
  std::ranges::stable_sort(properties, {}, &ir::WrittenProperty::line);
  return properties;
}

Result<ir::WrittenNumber> NoteTaker::number_of(const Assignment& assignment) {
  const Site& site = assignment.written;
  const Script& script = *site.script;
  if (is_project_file(script.source.name()))
    return Failure{"this code is inside a project file; `tmplc unpack` makes it a file that can be changed"};
  std::string_view digits = site.text();
  double scale = 1;
  for (const Unit& unit : kUnits) {
    if (!digits.ends_with(unit.name)) continue;
    digits.remove_suffix(unit.name.size());
    scale = unit.mm * (assignment.property->axis == Axis::y ? stock_.y_units / stock_.height_mm
                                                            : stock_.x_units / stock_.width_mm);
    break;
  }
  const std::optional<double> value = parse_number(digits);
  if (!value) {
    return Failure{fmt::format("`{}: {}` on line {} is not a plain number, so change it in your editor",
                               assignment.property->name, abbreviate(site.text()),
                               script.source.line_of(site.span.begin))};
  }
  std::shared_ptr<const ir::SourceText>& text = texts_[&script];
  if (!text) {
    text = std::make_shared<const ir::SourceText>(
        ir::SourceText{real_path(script.source.name()), std::string(script.source.text())});
  }
  return ir::WrittenNumber{
      text, {site.span.begin, site.span.begin + static_cast<std::uint32_t>(digits.size())}, *value, scale};
}

}  // namespace cardlathe::goblin
