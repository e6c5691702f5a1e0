// Sheets of faces for virtual tables, and Tabletop Simulator's saved object.
#pragma once

#include <string>
#include <vector>

#include "base/geometry.h"

namespace cardlathe::tabletop {

constexpr int kMaxSheetColumns = 10;
constexpr int kMaxSheetRows = 7;
constexpr int kSheetSide = 4096;

// Equal cells of whole pixels, without gaps.
struct SheetGrid {
  int columns = 1;
  int rows = 1;
  Size cell;

  int capacity() const { return columns * rows; }
  Size pixels() const { return {columns * cell.width, rows * cell.height}; }
  // Across, then down.
  Point corner(int index) const;
};

// Of the grids that hold `cells` and have `least` columns and rows or more, the one with the largest cells.
SheetGrid plan_sheet(int cells, int least, Size card, int max_side);

struct TabletopSheet {
  int key = 1;  // Unique in the file.
  SheetGrid grid;
  std::string face_file;
  std::string back_file;      // Empty for a token, tile or board without a back.
  bool unique_backs = false;  // `back_file` is a sheet too, not one card.
};

struct TabletopCard {
  std::string name;
  std::size_t sheet = 0;  // Among those of its pile.
  int cell = 0;
  std::string description;
  std::vector<TabletopCard> states;  // What else players can switch it to.
};

// What the game makes of a pile. All but cards are objects of their own, whose sheets hold one face.
enum class Kind { cards, token, tile, board };
// The outlines that the game has for tiles and cards. A hex tile's picture is square, with a side of the
// hex at its top.
enum class Form { box, hex, circle };

// A deck's cards of one size.
struct Pile {
  std::string name;
  Size size;  // In millimetres.
  Kind kind = Kind::cards;
  Form form = Form::box;
  bool turned = false;   // Its pictures are turned clockwise, so the objects are turned back.
  double cut_width = 0;  // Without any clear margin of its pictures.
  std::vector<TabletopSheet> sheets;
  std::vector<TabletopCard> cards;
};

// Files are found under `base_url`.
std::string saved_object(const std::vector<const Pile*>& piles, std::string base_url);

}  // namespace cardlathe::tabletop
