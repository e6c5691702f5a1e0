// Lays cards out on sheets of paper for home printing. Lengths are millimetres.
#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "base/result.h"
#include "output/page.h"

namespace cardlathe::output {

struct PrintOptions {
  std::optional<Size> paper;  // Absent: each face is a page of its own size.
  double margin = 5;          // The least; the grid is centred.
};

// `a4`, `letter`, `a3`, `WxH` or `card`.
Result<std::optional<Size>> parse_paper(std::string_view text);

// Cards of one size on a page, which is turned if it then holds more.
struct Grid {
  Size page;
  Size card;
  int columns = 1;
  int rows = 1;

  int capacity() const { return columns * rows; }
  // Across, then down.
  Box cell(int index) const;
};

// Cards are never scaled, so the failure says what would fit.
Result<Grid> plan_grid(Size card, const PrintOptions& options);

// Each size of card fills sheets of its own. A sheet is a front page, then a back page that is flipped on the
// long edge.
class Imposer {
 public:
  Imposer(const PrintOptions& options, std::function<void(Page)> print)
      : options_(options), print_(std::move(print)) {}

  // `back` may be null.
  Status add(PrintFace front, PrintFace back);
  // Prints the sheets that are only partly filled.
  void finish();

 private:
  struct Sheet {
    Grid grid;
    std::vector<PrintFace> fronts;
    std::vector<PrintFace> backs;
  };

  void print(Sheet& sheet);

  PrintOptions options_;
  std::function<void(Page)> print_;
  std::vector<Sheet> sheets_;
};

}  // namespace cardlathe::output
