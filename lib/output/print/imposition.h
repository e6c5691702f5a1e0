// Deals cards onto pages.
#pragma once

#include <functional>
#include <vector>

#include "output/pdf/page.h"
#include "output/print/page_grid.h"

namespace cardlathe::print {

// Each size of card fills sheets of its own. A sheet is a front page and a back page, or one page to fold.
class Imposer {
 public:
  Imposer(const PrintOptions& options, std::function<void(pdf::Page)> print)
      : options_(options), print_(std::move(print)) {}

  // The cards that follow are another deck's. They fill up a sheet of their size, but no page of theirs comes
  // before one of an earlier deck.
  void start_deck();
  // `back` may be null. Both must reach the options' bleed past their trim.
  Status add(pdf::PrintFace front, pdf::PrintFace back);
  // Prints the sheets that are only partly filled.
  void finish();

 private:
  struct Sheet {
    Grid grid;
    std::vector<pdf::PrintFace> fronts;
    std::vector<pdf::PrintFace> backs;
    bool holds_earlier_deck = false;
  };

  pdf::Page blank_page(const Grid& grid, int cards, bool is_back) const;
  void print(Sheet& sheet);
  void deal(pdf::Page front, pdf::Page back);

  PrintOptions options_;
  std::function<void(pdf::Page)> print_;
  std::vector<Sheet> sheets_;
  int printed_ = 0;
};

}  // namespace cardlathe::print
