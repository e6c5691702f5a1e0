#include "output/print/page_grid.h"

#include <fmt/format.h>

#include "base/number.h"
#include "base/strings.h"

namespace cardlathe::print {
namespace {

constexpr double kMaxPaperSide = 5000;
constexpr double kMaxCardsPerSide = 100;

// Lines of cells, laid from the origin. They run across; `transposed` makes them run down.
struct Lattice {
  Packing packing = Packing::boxes;
  bool transposed = false;
};

// In order of preference.
std::vector<Lattice> lattices_for(Packing packing) {
  switch (packing) {
    case Packing::circles: return {{}, {packing}, {packing, true}};
    case Packing::hexes: return {{packing}, {}};
    case Packing::flat_hexes: return {{packing, true}, {}};
    case Packing::boxes: break;
  }
  return {{}};
}

// From one line to the next, such that neighbours are `gap` apart.
double line_pitch(Packing packing, Size card, double gap) {
  if (packing == Packing::boxes) return card.height + gap;
  if (packing == Packing::circles) return (card.height + gap) * std::numbers::sqrt3 / 2;
  const Point across_side{card.height / 4, card.width / 2};
  return 0.75 * card.height + gap * (length(across_side) - across_side.x / 2) / across_side.y;
}

int count_within(double room, double size, double pitch) {
  return static_cast<int>(std::clamp(std::floor((room - size + 0.001) / pitch) + 1, 0.0, kMaxCardsPerSide));
}

void lay_cells(Grid& grid, Size room, Lattice lattice) {
  const auto along_lines = [&](Size size) {
    return lattice.transposed ? Size{size.height, size.width} : size;
  };
  const Size card = along_lines(grid.card);
  room = along_lines(room);
  const Point pitch{card.width + grid.gap, line_pitch(lattice.packing, card, grid.gap)};
  grid.packing = lattice.packing;
  grid.line_length = count_within(room.width, card.width, pitch.x);
  for (int line = 0; line < count_within(room.height, card.height, pitch.y); ++line) {
    const double offset = lattice.packing != Packing::boxes && line % 2 == 1 ? pitch.x / 2 : 0;
    for (int i = 0; i < count_within(room.width - offset, card.width, pitch.x); ++i) {
      const Point corner{offset + i * pitch.x, line * pitch.y};
      grid.corners.push_back(lattice.transposed ? Point{corner.y, corner.x} : corner);
    }
  }
}

// Centred in `room`, or set against the fold.
Grid grid_in(const Box& room, Grid grid, Lattice lattice, const PrintOptions& options) {
  const bool fold = options.backs == Backs::fold;
  const Point middle = Box::of(grid.page).center();
  const bool fold_at_right = fold && grid.axis == Axis::vertical;
  const bool fold_below = fold && grid.axis == Axis::horizontal;
  const Box used = Box::between(room.x, room.y, fold_at_right ? middle.x - kFoldGap : room.right(),
                                fold_below ? middle.y - kFoldGap : room.bottom());
  lay_cells(grid, used.size(), lattice);
  const Size extent = grid.extent().size();
  const Point shift{fold_at_right ? used.right() - extent.width : (grid.page.width - extent.width) / 2,
                    fold_below ? used.bottom() - extent.height : (grid.page.height - extent.height) / 2};
  for (Point& corner : grid.corners) corner = corner + shift;
  if (options.cutter == Cutter::silhouette) {
    std::erase_if(grid.corners, [&](Point corner) {
      return hides_registration_mark(Box::of(grid.card).moved(corner).grown(options.bleed), grid.page);
    });
  }
  return grid;
}

// Between a cutter's marks, a narrower grid may keep more cells than a full one that loses its corners.
std::vector<Box> rooms_on(Size page, const PrintOptions& options) {
  const auto inset = [&](double x, double y) {
    x = std::max(x, options.margin);
    y = std::max(y, options.margin);
    return Box::between(x, y, page.width - x, page.height - y);
  };
  if (options.cutter != Cutter::silhouette) return {inset(0, 0)};
  const double clear = kRegistrationReach + options.bleed;
  return {inset(kRegistrationInset, clear), inset(clear, kRegistrationInset),
          inset(kRegistrationInset, kRegistrationInset)};
}

Failure too_large(Size card, const PrintOptions& options) {
  const bool fold = options.backs == Backs::fold;
  const Size needed{fold ? 2 * (card.width + kFoldGap) : card.width, card.height};
  const Size page = oriented(*options.paper, options.orientation);
  const double margins =
      2 * std::max(options.margin, options.cutter ? kRegistrationReach + options.bleed : 0);
  return {
      fmt::format("a card of {:g} by {:g} mm{} does not fit the paper, which has room for {:g} by {:g}; "
                  "it would fit `--paper {:g}x{:g}`{} or `--paper card`{}",
                  card.width, card.height, fold ? " with its back beside it" : "",
                  std::max(page.width - margins, 0.0), std::max(page.height - margins, 0.0),
                  std::ceil(needed.width + margins), std::ceil(needed.height + margins),
                  options.orientation == Orientation::automatic ? "" : " without --orientation,",
                  options.cutter ? "" : ", and --tile spreads it over several sheets")};
}

}  // namespace

Matrix PrintOptions::back_correction(Size page) const {
  const Point center = Box::of(page).center();
  return Matrix::translate(center.x + back_offset.x, center.y + back_offset.y) * Matrix::rotate(back_skew) *
         Matrix::translate(-center.x, -center.y);
}

Result<std::optional<Size>> parse_paper(std::string_view text) {
  using Paper = std::optional<Size>;
  const std::string name = ascii_lower(text);
  if (name == "card") return Paper();
  if (name == "a4") return Paper({210, 297});
  if (name == "a3") return Paper({297, 420});
  if (name == "letter") return Paper({215.9, 279.4});
  if (name == "legal") return Paper({215.9, 355.6});
  if (name == "tabloid") return Paper({279.4, 431.8});
  const std::vector<std::string_view> sides = split(name, "x");
  const Size size{parse_number(sides.front()).value_or(0), parse_number(sides.back()).value_or(0)};
  if (sides.size() != 2 || size.empty())
    return Failure{"it is not a4, letter, a3, legal, tabloid, card, or WxH in millimetres"};
  if (std::max(size.width, size.height) > kMaxPaperSide)
    return Failure{fmt::format("it passes the paper size limit of {} mm", kMaxPaperSide)};
  return Paper(size);
}

Size oriented(Size paper, Orientation orientation) {
  const auto [shorter, longer] = std::minmax(paper.width, paper.height);
  return orientation == Orientation::landscape ? Size{longer, shorter} : Size{shorter, longer};
}

std::vector<Axis> axes_on(Size page, Backs backs) {
  if (backs == Backs::fold) return {Axis::horizontal, Axis::vertical};
  const bool portrait = page.width <= page.height;
  return {portrait == (backs == Backs::short_edge) ? Axis::horizontal : Axis::vertical};
}

std::vector<Size> pages_of(const PrintOptions& options) {
  std::vector<Size> pages = {oriented(*options.paper, options.orientation)};
  if (options.orientation == Orientation::automatic)
    pages.push_back(oriented(*options.paper, Orientation::landscape));
  return pages;
}

Packing packing_of(const scene::Cut& cut) {
  switch (cut.kind) {
    case scene::Cut::Kind::circle: return Packing::circles;
    case scene::Cut::Kind::hex: return Packing::hexes;
    case scene::Cut::Kind::hex_flat: return Packing::flat_hexes;
    default: return Packing::boxes;
  }
}

Box Grid::extent() const {
  Box all;
  for (int i = 0; i < capacity(); ++i) all = all.united(cell(i));
  return all;
}

Matrix Grid::mirror() const {
  return axis == Axis::vertical ? Matrix{-1, 0, 0, 1, page.width, 0} : Matrix{1, 0, 0, -1, 0, page.height};
}

Result<Grid> plan_grid(Size card, const PrintOptions& options, Packing packing) {
  if (!options.paper)
    return Grid{.page = Box::of(card).grown(options.bleed).size(),
                .card = card,
                .corners = {{options.bleed, options.bleed}}};
  Grid best;
  for (const Size page : pages_of(options)) {
    for (const Axis axis : axes_on(page, options.backs)) {
      const Grid empty{.page = page, .card = card, .gap = options.gap, .axis = axis};
      for (const Box& room : rooms_on(page, options)) {
        for (const Lattice lattice : lattices_for(packing)) {
          if (Grid grid = grid_in(room, empty, lattice, options); grid.capacity() > best.capacity())
            best = std::move(grid);
        }
      }
    }
  }
  if (best.capacity() == 0) return too_large(card, options);
  return best;
}

}  // namespace cardlathe::print
