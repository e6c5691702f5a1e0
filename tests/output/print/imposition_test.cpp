#include "output/print/imposition.h"

#include <doctest/doctest.h>

#include <random>

#include "support/support.h"

namespace cardlathe::test {
namespace {

constexpr Size kPoker{63.5, 88.9};

print::PrintOptions on(const char* paper) { return {*print::parse_paper(paper)}; }

print::Piece card_of(Size size) {
  const auto face = std::make_shared<const pdf::PaintedFace>(pdf::PaintedFace{size});
  return {face, face, scene::make_cut(scene::Cut::Kind::rectangle, size)};
}

std::vector<pdf::Page> impose(const print::PrintOptions& options, const std::vector<Size>& cards) {
  std::vector<pdf::Page> pages;
  print::Imposer imposer(options, [&](pdf::Page page) { pages.push_back(std::move(page)); });
  for (const Size size : cards) REQUIRE(imposer.add(card_of(size)));
  imposer.finish();
  return pages;
}

Box place_of(const pdf::PlacedFace& placed) { return placed.to_page.bounds(Box::of(placed.face->size)); }

}  // namespace

TEST_CASE("nine poker cards sit in the middle of A4 and of Letter") {
  const print::Grid a4 = *print::plan_grid(kPoker, on("a4"));
  CHECK(a4.capacity() == 9);
  CHECK(a4.cell(0).x == doctest::Approx(9.75));
  CHECK(a4.cell(0).y == doctest::Approx(15.15));
  const print::Grid letter = *print::plan_grid(kPoker, on("Letter"));
  CHECK(letter.capacity() == 9);
  CHECK(letter.cell(0).y == doctest::Approx(6.35));
}

TEST_CASE("a card that does not fit says what would") {
  CHECK(has(print::plan_grid({205, 290}, on("a4")).error().message, "--paper 215x300"));
  CHECK_FALSE(print::parse_paper("10x"));
}

TEST_CASE("full sheets leave no empty one, and each size has its own") {
  CHECK(impose(on("a4"), std::vector(18, kPoker)).size() == 4);
  CHECK(impose(on("a4"), {kPoker, {70, 70}, kPoker}).size() == 4);
}

TEST_CASE("decks follow one another, and share a sheet if they are of one size") {
  std::vector<double> widths;
  print::Imposer imposer(on("a4"), [&](const pdf::Page& page) {
    if (!page.is_back) widths.push_back(page.faces.at(0).face->size.width);
  });
  for (const auto& [width, count] : {std::pair{60.0, 10}, {60.0, 1}, {180.0, 4}, {60.0, 1}}) {
    imposer.start_deck();
    for (int i = 0; i < count; ++i) REQUIRE(imposer.add(card_of({width, 90})));
  }
  imposer.finish();
  CHECK(widths == std::vector{60.0, 60.0, 180.0, 180.0, 60.0});
}

TEST_CASE("cards never overlap each other or a mark, and backs meet their fronts") {
  std::mt19937 random(3);
  for (int round = 0; round < 100; ++round) {
    const Size card{30.0 + static_cast<double>(random() % 1000) / 10,
                    30.0 + static_cast<double>(random() % 1000) / 10};
    const auto pages = impose(on(round % 2 == 0 ? "a4" : "letter"), std::vector(1 + random() % 12, card));
    const pdf::Page& front = pages.at(0);
    const bool portrait = front.size.width < front.size.height;
    for (std::size_t i = 0; i < front.faces.size(); ++i) {
      const Box inner = place_of(front.faces[i]).grown(-1e-6);
      REQUIRE(Box::of(front.size).grown(-4.99).contains(inner));
      for (std::size_t j = 0; j < i; ++j) REQUIRE(inner.intersected(place_of(front.faces[j])).empty());
      for (const Point end : std::get<scene::Stroke>(front.marks.at(0).content).outline.points()) {
        REQUIRE_FALSE(inner.contains({end.x, end.y, 0, 0}));
      }
      // Seen through the paper, the back's top left corner lies behind the front's top right.
      const Point corner = pages.at(1).faces.at(i).to_page.apply({0, 0});
      REQUIRE((portrait ? front.size.width - corner.x : corner.x) == doctest::Approx(inner.right()));
      REQUIRE((portrait ? corner.y : front.size.height - corner.y) == doctest::Approx(inner.y).epsilon(1e-4));
    }
  }
}

TEST_CASE(
    "with any options and sizes, each card is printed once, apart from the rest, behind its own front") {
  using print::Backs;
  std::mt19937 random(4);
  const auto up_to = [&](int most) { return static_cast<double>(random() % (most * 10)) / 10; };
  for (int round = 0; round < 300; ++round) {
    CAPTURE(round);
    print::PrintOptions options = on(round % 2 == 0 ? "a3" : "letter");
    options.orientation = static_cast<print::Orientation>(random() % 3);
    options.margin = up_to(10);
    options.gap = up_to(8);
    options.bleed = up_to(4);
    options.backs = std::array{Backs::long_edge, Backs::short_edge, Backs::fold}[random() % 3];
    const Size sizes[] = {{20 + up_to(60), 20 + up_to(60)}, {20 + up_to(60), 20 + up_to(60)}};
    std::vector<Size> cards(1 + random() % 60);
    for (Size& card : cards) card = sizes[random() % 2];

    // A card's front and back are one face here, so they can be paired.
    std::map<pdf::PrintFace, std::vector<std::pair<int, Box>>> places;
    std::map<int, Size> papers;
    for (const pdf::Page& page : impose(options, cards)) {
      papers[page.sheet] = page.size;
      for (const pdf::PlacedFace& placed : page.faces) {
        REQUIRE(Box::of(page.size).grown(1e-6 - options.margin).contains(place_of(placed)));
        REQUIRE(placed.shown.grown(1e-6).contains(Box::of(placed.face->size)));
        const Box ink = placed.to_page.bounds(placed.shown).grown(-1e-6);
        for (const pdf::PlacedFace& other : page.faces)
          REQUIRE((&other == &placed || ink.intersected(place_of(other)).empty()));
        places[placed.face].emplace_back(page.sheet, place_of(placed));
      }
    }
    REQUIRE(places.size() == cards.size());
    for (const auto& entry : places) {
      REQUIRE(entry.second.size() == 2);
      const std::pair<int, Box> front = entry.second[0], back = entry.second[1];
      REQUIRE(front.first == back.first);
      const Size paper = papers.at(front.first);
      const Point a = front.second.center(), b = back.second.center();
      const bool turned_sideways = std::hypot(a.x + b.x - paper.width, a.y - b.y) < 1e-6;
      const bool turned_over_the_top = std::hypot(a.x - b.x, a.y + b.y - paper.height) < 1e-6;
      const bool sideways = (paper.width < paper.height) == (options.backs == Backs::long_edge);
      REQUIRE((options.backs == Backs::fold ? turned_sideways || turned_over_the_top
               : sideways                   ? turned_sideways
                                            : turned_over_the_top));
    }
  }
}

}  // namespace cardlathe::test
