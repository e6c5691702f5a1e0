#include "output/imposition.h"

#include <doctest/doctest.h>

#include <random>

#include "support/support.h"

namespace cardlathe::test {
namespace {

constexpr Size kPoker{63.5, 88.9};

output::PrintOptions on(const char* paper) { return {*output::parse_paper(paper)}; }

std::vector<output::Page> impose(const output::PrintOptions& options, const std::vector<Size>& cards) {
  std::vector<output::Page> pages;
  output::Imposer imposer(options, [&](output::Page page) { pages.push_back(std::move(page)); });
  for (const Size size : cards) {
    const auto face = std::make_shared<const scene::Face>(scene::Face{size});
    REQUIRE(imposer.add(face, face));
  }
  imposer.finish();
  return pages;
}

Box place_of(const output::PlacedFace& placed) { return placed.to_page.bounds(Box::of(placed.face->size)); }

}  // namespace

TEST_CASE("nine poker cards sit in the middle of A4 and of Letter") {
  const output::Grid a4 = *output::plan_grid(kPoker, on("a4"));
  CHECK(a4.capacity() == 9);
  CHECK(a4.cell(0).x == doctest::Approx(9.75));
  CHECK(a4.cell(0).y == doctest::Approx(15.15));
  const output::Grid letter = *output::plan_grid(kPoker, on("Letter"));
  CHECK(letter.capacity() == 9);
  CHECK(letter.cell(0).y == doctest::Approx(6.35));
}

TEST_CASE("a card that does not fit says what would") {
  CHECK(has(output::plan_grid({205, 290}, on("a4")).error().message, "--paper 215x300"));
  CHECK_FALSE(output::parse_paper("10x"));
}

TEST_CASE("full sheets leave no empty one, and each size has its own") {
  CHECK(impose(on("a4"), std::vector(18, kPoker)).size() == 4);
  CHECK(impose(on("a4"), {kPoker, {70, 70}, kPoker}).size() == 4);
}

TEST_CASE("cards never overlap each other or a mark, and backs meet their fronts") {
  std::mt19937 random(3);
  for (int round = 0; round < 100; ++round) {
    const Size card{30.0 + static_cast<double>(random() % 1000) / 10,
                    30.0 + static_cast<double>(random() % 1000) / 10};
    const auto pages = impose(on(round % 2 == 0 ? "a4" : "letter"), std::vector(1 + random() % 12, card));
    const output::Page& front = pages.at(0);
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

}  // namespace cardlathe::test
