// Deals cards onto pages.
#pragma once

#include <functional>
#include <vector>

#include "output/pdf/page.h"
#include "output/print/cut_file.h"
#include "output/print/page_grid.h"
#include "output/print/tiles.h"

namespace cardlathe::print {

struct Piece {
  // Both must reach the options' bleed past their cut. `back` may be null.
  pdf::PrintFace front;
  pdf::PrintFace back;
  scene::CutRef cut;  // As the front shows it.
  std::string name;   // For the labels of its tiles.
};

// Each size and packing of piece fills sheets of its own. A sheet is a front page and a back page, or one
// page to fold.
class Imposer {
 public:
  // `cut` gets each sheet's lines, unless it is null.
  Imposer(const PrintOptions& options, std::function<void(pdf::Page)> print,
          std::function<void(CutSheet)> cut = nullptr)
      : options_(options), print_(std::move(print)), cut_(std::move(cut)) {}

  // The cards that follow are another deck's. They fill up a sheet of their size, but no page of theirs comes
  // before one of an earlier deck.
  void start_deck();
  // Where only some pieces of a deck have backs, those are gathered, so that few pages of backs are printed.
  Status add(Piece piece);
  // Prints the sheets that are only partly filled.
  void finish();

 private:
  struct Sheet {
    Grid grid;
    Packing packing;
    std::vector<Piece> pieces;
    std::vector<Piece> backed;  // Pieces with backs, which wait for others.
    bool holds_earlier_deck = false;
  };

  bool is_marked(bool is_back) const;
  pdf::Page blank_page(const Sheet& sheet, bool is_back) const;
  pdf::Page blank_page(const Tile& tile, const Piece& piece, bool is_back) const;
  void print_earlier_decks(const Sheet* but);
  void put(Piece piece, Sheet& sheet);
  void release_backed(Sheet& sheet);
  void print(Sheet& sheet);
  Status print_tiles(const Piece& piece);
  void deal(pdf::Page front, pdf::Page back);

  PrintOptions options_;
  std::function<void(pdf::Page)> print_;
  std::function<void(CutSheet)> cut_;
  std::vector<Sheet> sheets_;
  int printed_ = 0;
};

}  // namespace cardlathe::print
