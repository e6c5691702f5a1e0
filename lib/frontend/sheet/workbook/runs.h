// The bold and italic parts of a cell.
#pragma once

#include <optional>
#include <span>

#include "frontend/sheet/contents.h"

namespace cardlathe::sheet {

struct Emphasis {
  bool bold = false;
  bool italic = false;

  auto operator<=>(const Emphasis&) const = default;
};

struct Run {
  std::uint32_t length = 0;
  std::optional<Emphasis> emphasis;  // Else the cell's.
};

// Notes the runs of `text`, the last that was appended. A style of the whole cell is the sheet's own look, so
// it counts only beside a run that has one of its own.
void note_runs(Texts& texts, Span text, std::span<const Run> runs, Emphasis of_cell);

}  // namespace cardlathe::sheet
