#include "output/print/marks.h"

namespace cardlathe::print {
namespace {

constexpr double kMarkGap = 1;
constexpr double kMarkLength = 4;
constexpr double kFoldDash = 2;
constexpr double kCrossArm = 1.5;
constexpr double kMarkWidth = 0.25 / kPointsPerMm;

bool same(double a, double b) { return std::abs(a - b) < 1e-6; }

// Neighbours without a gap share one.
std::vector<double> trim_lines(const std::vector<Box>& cards, double Box::* start, double Box::* length) {
  std::vector<double> lines;
  for (const Box& card : cards) lines.insert(lines.end(), {card.*start, card.*start + card.*length});
  std::ranges::sort(lines);
  lines.erase(std::unique(lines.begin(), lines.end(), same), lines.end());
  return lines;
}

// The stretches of a trim line that are drawn, on a page of `length` that is printed between two places.
std::vector<std::pair<double, double>> stretches(Marks kind, double from, double to, double length) {
  if (kind == Marks::lines) return {{0, length}};
  std::vector<std::pair<double, double>> parts = {
      {std::max(from - kMarkGap - kMarkLength, 0.0), from - kMarkGap},
      {to + kMarkGap, std::min(to + kMarkGap + kMarkLength, length)}};
  std::erase_if(parts, [](const auto& part) { return part.second <= part.first; });
  return parts;
}

Outline corner_crosses(const std::vector<Box>& cards) {
  Outline marks;
  for (const Box& card : cards) {
    for (const double x : {card.x, card.right()}) {
      for (const double y : {card.y, card.bottom()}) add_cross(marks, {x, y}, kCrossArm);
    }
  }
  return marks;
}

}  // namespace

scene::Item hairlines(Outline outline, double dash) {
  return scene::Item(scene::Stroke{std::move(outline), kBlack, kMarkWidth, dash});
}

void add_cross(Outline& outline, Point center, double arm) {
  for (const Point reach : {Point{arm, 0}, Point{0, arm}})
    outline.move_to(center - reach).line_to(center + reach);
}

Outline cutting_marks(Marks kind, const std::vector<Box>& cards, const Box& printed, Size page) {
  if (kind == Marks::none) return {};
  if (kind == Marks::crosses) return corner_crosses(cards);
  Outline marks;
  for (const double x : trim_lines(cards, &Box::x, &Box::width)) {
    for (const auto& [from, to] : stretches(kind, printed.y, printed.bottom(), page.height))
      marks.move_to({x, from}).line_to({x, to});
  }
  for (const double y : trim_lines(cards, &Box::y, &Box::height)) {
    for (const auto& [from, to] : stretches(kind, printed.x, printed.right(), page.width))
      marks.move_to({from, y}).line_to({to, y});
  }
  return marks;
}

void SheetMarks::add(const scene::Cut& cut, const Matrix& to_page) {
  if (cut.is_shaped()) {
    lines.append(cut.edge, to_page).append(cut.slits, to_page);
  } else {
    boxes.push_back(to_page.bounds(Box::of(cut.size)));
  }
  folds.append(cut.folds, to_page);
}

void SheetMarks::draw(const Matrix& transform, scene::Items& items) const {
  const auto add = [&](const Outline& outline, double dash) {
    if (outline.empty()) return;
    Outline placed = outline.transformed(transform);
    // A white edge shows the line on dark art.
    items.emplace_back(scene::Stroke{placed, kWhite, 3 * kMarkWidth, dash});
    items.push_back(hairlines(std::move(placed), dash));
  };
  add(lines, 0);
  add(folds, kFoldDash);
}

scene::Items guides(const scene::Cut& cut, double safe) {
  constexpr double kLine = 0.2;
  constexpr double kDash = 1.5;
  scene::Items items;
  // A white line beneath each shows it on art of any colour.
  const auto add = [&](const Outline& outline, Color color, double dash) {
    if (outline.empty()) return;
    items.emplace_back(scene::Stroke{outline, kWhite, 2 * kLine, dash});
    items.emplace_back(scene::Stroke{outline, color, kLine, dash});
  };
  add(Outline(cut.edge).append(cut.slits), Color::rgb(0xFF0000), 0);
  add(cut.folds, Color::rgb(0x00A040), kDash);
  if (const Box inner = Box::of(cut.size).grown(-safe); safe > 0 && !inner.empty())
    add(cut.is_whole() ? Outline::rectangle(inner) : cut.grown(-safe), Color::rgb(0x0066FF), kDash);
  return items;
}

}  // namespace cardlathe::print
