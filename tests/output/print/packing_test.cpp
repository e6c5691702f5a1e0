// Shaped pieces on sheets, and large ones over several.
#include <doctest/doctest.h>

#include <random>

#include "base/region.h"
#include "output/print/imposition.h"
#include "support/support.h"

namespace cardlathe::test {
namespace {

using Kind = scene::Cut::Kind;

print::PrintOptions on(const char* paper) { return {*print::parse_paper(paper)}; }

std::vector<pdf::Page> impose(const print::PrintOptions& options, const scene::CutRef& cut, int count) {
  std::vector<pdf::Page> pages;
  print::Imposer imposer(options, [&](pdf::Page page) { pages.push_back(std::move(page)); });
  const auto face = std::make_shared<const pdf::PaintedFace>(pdf::PaintedFace{cut->size});
  for (int i = 0; i < count; ++i) REQUIRE(imposer.add({face, face, cut}));
  imposer.finish();
  return pages;
}

// In tenths of a millimetre.
Region region(const Outline& outline, const Matrix& to_page) {
  return Region(outline.transformed(Matrix::scale(10, 10) * to_page));
}

// By more than a fiftieth of a millimetre.
bool overlap(const Region& a, const Region& b) { return !(a & b).grown(-0.1).contours().empty(); }

Region ink_of(const pdf::PlacedFace& placed, const Outline& with_bleed) {
  const Region ink =
      region(with_bleed, placed.to_page) & region(Outline::rectangle(placed.shown), placed.to_page);
  return placed.within.empty() ? ink : ink & region(placed.within, placed.to_page);
}

// Seen through the paper, the back's top left corner lies behind the front's top right.
void check_back_meets_front(const pdf::PlacedFace& front, const pdf::PlacedFace& back, Size page,
                            print::Backs backs) {
  const Point corner = back.to_page.apply({0, 0});
  const bool sideways = (page.width < page.height) == (backs == print::Backs::long_edge);
  const Point seen =
      sideways ? Point{page.width - corner.x, corner.y} : Point{corner.x, page.height - corner.y};
  REQUIRE(length(seen - front.to_page.apply({front.face->size.width, 0})) < 1e-6);
}

}  // namespace

TEST_CASE("hexes nest and share their edges, and circles are offset only where that holds more") {
  const print::Grid hexes = *print::plan_grid({43.3, 50}, on("a4"), print::Packing::hexes);
  CHECK(hexes.capacity() == 30);
  CHECK(length(hexes.corners[hexes.line_length] - hexes.corners[0] - Point{21.65, 37.5}) < 1e-9);
  CHECK(print::plan_grid({50, 43.3}, on("a4"), print::Packing::flat_hexes)->capacity() == 30);
  CHECK(print::plan_grid({30, 30}, on("a4"))->capacity() == 54);
  CHECK(print::plan_grid({30, 30}, on("a4"), print::Packing::circles)->capacity() == 63);
  CHECK(print::plan_grid({95, 95}, on("a4"), print::Packing::circles)->packing == print::Packing::boxes);
}

TEST_CASE("a Silhouette's sheet holds eight poker cards, and there are larger papers") {
  for (const char* paper : {"a4", "letter"}) {
    print::PrintOptions options = on(paper);
    options.cutter = print::Cutter::silhouette;
    CHECK(print::plan_grid({63.5, 88.9}, options)->capacity() == 8);
  }
  CHECK(on("legal").paper == Size{215.9, 355.6});
  CHECK(on("tabloid").paper == Size{279.4, 431.8});
}

TEST_CASE("no piece or its bleed overlaps another or a cutter's mark, and backs meet their fronts") {
  std::mt19937 random(19);
  const auto up_to = [&](int most) { return static_cast<double>(random() % (most * 10)) / 10; };
  for (int round = 0; round < 80; ++round) {
    CAPTURE(round);
    print::PrintOptions options = on(round % 3 == 0 ? "a4" : "letter");
    options.gap = random() % 2 == 0 ? 0 : up_to(5);
    options.bleed = up_to(4);
    options.backs = random() % 2 == 0 ? print::Backs::long_edge : print::Backs::short_edge;
    if (random() % 2 == 0) options.cutter = print::Cutter::silhouette;
    const scene::CutRef cut = scene::make_cut(static_cast<Kind>(round % 4), {28 + up_to(40), 28 + up_to(40)});
    const std::vector<pdf::Page> pages = impose(options, cut, 1 + static_cast<int>(random() % 30));
    const pdf::Page& page = pages.at(0);
    const Outline with_bleed = cut->grown(options.bleed);
    const Region marks =
        region(std::get<scene::Fill>(print::registration_marks(page.size).content).outline, {});
    std::vector<Region> pieces;
    pieces.reserve(page.faces.size());
    for (const pdf::PlacedFace& placed : page.faces) pieces.push_back(region(cut->edge, placed.to_page));
    for (std::size_t i = 0; i < pieces.size(); ++i) {
      const pdf::PlacedFace& placed = page.faces[i];
      const Region ink = ink_of(placed, with_bleed);
      REQUIRE(Box::of(page.size)
                  .grown(options.cutter ? -9.99 : -4.99)
                  .contains(placed.to_page.bounds(Box::of(cut->size))));
      REQUIRE_FALSE(overlap(pieces[i] - ink, pieces[i]));
      REQUIRE_FALSE((options.cutter && overlap(ink, marks)));
      for (std::size_t j = 0; j < pieces.size(); ++j) REQUIRE_FALSE((i != j && overlap(ink, pieces[j])));
      check_back_meets_front(placed, pages.at(1).faces.at(i), page.size, options.backs);
    }
  }
}

TEST_CASE("tiles cover the board and its bleed, overlap as asked, and have their backs behind them") {
  std::mt19937 random(20);
  for (int round = 0; round < 100; ++round) {
    CAPTURE(round);
    print::PrintOptions options = on(round % 2 == 0 ? "a4" : "legal");
    options.tile = true;
    options.overlap = static_cast<double>(random() % 30);
    options.bleed = static_cast<double>(random() % 4);
    options.margin = static_cast<double>(random() % 20);
    const Size size{360.0 + static_cast<double>(random() % 600), 50.0 + static_cast<double>(random() % 900)};
    const std::vector<pdf::Page> pages = impose(options, scene::make_cut(Kind::rectangle, size), 1);
    Region bare = region(Outline::rectangle(Box::of(size).grown(options.bleed)), {});
    for (std::size_t i = 0; i < pages.size(); i += 2) {
      const pdf::PlacedFace& tile = pages[i].faces.at(0);
      REQUIRE(Box::of(pages[i].size).grown(0.01 - options.margin).contains(tile.to_page.bounds(tile.shown)));
      REQUIRE(pages[i].label);
      bare = bare - region(Outline::rectangle(tile.shown), {});
      check_back_meets_front(tile, pages.at(i + 1).faces.at(0), pages[i].size, options.backs);
    }
    REQUIRE_FALSE(overlap(bare, bare));
    const Box shared = pages[0].faces[0].shown.intersected(pages.at(2).faces[0].shown);
    REQUIRE(std::abs(std::min(shared.width, shared.height) - options.overlap) < 1e-6);
  }
}

}  // namespace cardlathe::test
