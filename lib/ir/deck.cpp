#include "ir/deck.h"

#include <fmt/format.h>

#include "base/files.h"

namespace cardlathe::ir {

constexpr std::size_t kMaxCutSegments = 1000;

std::string source_label(const std::string& path) {
  return real_path(Path(path).parent_path()).filename() / Path(path).filename();
}

Status check_cut_lines(const Outline& lines, const Stock& stock) {
  constexpr double kSlackMm = 0.05;
  if (lines.verbs().size() > kMaxCutSegments)
    return Failure{fmt::format("passes the limit of {} segments", kMaxCutSegments)};
  const Box box = lines.bounds();
  const Matrix to_mm = Matrix::scale(stock.width_mm / stock.x_units, stock.height_mm / stock.y_units);
  if (Box{0, 0, stock.width_mm, stock.height_mm}.grown(kSlackMm).contains(to_mm.bounds(box))) return Done{};
  return Failure{
      fmt::format("runs from {:.5g},{:.5g} to {:.5g},{:.5g}, outside the card's {:.5g} by {:.5g} units",
                  box.x, box.y, box.right(), box.bottom(), stock.x_units, stock.y_units)};
}

Hash identity_of(const Card& card) {
  Hasher cells;
  // The columns that start with `@` count cards, and so change with a filter.
  for (std::size_t i = 0; i < std::min(card.fields.size(), card.deck->columns.size()); ++i) {
    if (!card.deck->columns[i].name.starts_with('@')) cells.add(card.fields[i]);
  }
  return {hash_of(card.deck->name, card.stem).high, cells.finish().low};
}

Hash identity_of(const Deck& deck) { return hash_of(deck.name); }

}  // namespace cardlathe::ir
