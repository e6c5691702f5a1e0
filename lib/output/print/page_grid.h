// Where cards lie on a sheet of paper. Lengths are millimetres.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "base/result.h"
#include "output/print/cutter.h"
#include "output/print/marks.h"

namespace cardlathe::print {

enum class Orientation { automatic, portrait, landscape };
constexpr auto words_of(Orientation) { return words("auto", "portrait", "landscape"); }

// `separate` and `only` are laid out as `long_edge` is.
enum class Backs { long_edge, short_edge, separate, only, none, fold };
constexpr auto words_of(Backs) { return words("duplex", "duplex-short", "separate", "only", "none", "fold"); }

enum class Sides { front, back, both };
constexpr auto words_of(Sides) { return words("front", "back", "both"); }

struct PrintOptions {
  std::optional<Size> paper;  // Absent: each face is a page of its own size, with its bleed.
  Orientation orientation = Orientation::automatic;
  double margin = 5;  // The least; the grid is centred.
  double gap = 0;
  double bleed = 0;
  Marks marks = Marks::crop;
  Sides marked = Sides::front;
  Backs backs = Backs::long_edge;
  bool backs_first = false;
  Point back_offset;     // Right and down, as the back is read.
  double back_skew = 0;  // Degrees clockwise about the page's centre.
  std::optional<Cutter> cutter;
  bool tile = false;    // What is larger than the paper is spread over sheets.
  double overlap = 10;  // Of those.

  // What is done to all of a back page to make up for the printer.
  Matrix back_correction(Size page) const;
};

// `a4`, `letter`, `a3`, `legal`, `tabloid`, `WxH` or `card`.
Result<std::optional<Size>> parse_paper(std::string_view text);
// Portrait, unless landscape is asked for.
Size oriented(Size paper, Orientation orientation);

// The line through the middle of the page that something is mirrored in.
enum class Axis { vertical, horizontal };

// The line that a sheet is turned over or folded in. A fold may lie either way.
std::vector<Axis> axes_on(Size page, Backs backs);
// Each way that the options let the paper lie, portrait first.
std::vector<Size> pages_of(const PrintOptions& options);

// How pieces may nest. Any shape but these is packed by its box.
enum class Packing { boxes, circles, hexes, flat_hexes };
Packing packing_of(const scene::Cut& cut);

// From each card to the fold line.
constexpr double kFoldGap = 3;

// The fronts of one size of card on a page.
struct Grid {
  Size page;
  Size card;
  double gap = 0;
  Packing packing = Packing::boxes;  // `boxes` unless its lines are offset.
  std::vector<Point> corners;        // Of the cells, line by line.
  int line_length = 1;               // No line has more cells.
  Axis axis = Axis::vertical;        // Each back lies where its front does, mirrored in this.

  int capacity() const { return static_cast<int>(corners.size()); }
  Box cell(int index) const { return Box::of(card).moved(corners[index]); }
  // Around all cells.
  Box extent() const;
  Matrix mirror() const;
};

// Cards are never scaled, so the failure says what would fit.
Result<Grid> plan_grid(Size card, const PrintOptions& options, Packing packing = Packing::boxes);

}  // namespace cardlathe::print
