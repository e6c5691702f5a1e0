// From Goblin to the scene: what other card tools are known to get wrong, and what layout warns of.
#include <doctest/doctest.h>

#include "base/strings.h"
#include "drawing/layout/layout.h"
#include "frontend/goblin/goblin_support.h"

namespace cardlathe::test {
namespace {

constexpr double kMmPerUnit = 3.175;

struct Mark {
  Box bounds;  // In units.
  scene::Item::Content content;
};

struct Drawn {
  std::vector<Mark> marks;
  std::vector<std::string> problems;

  void collect(const scene::Items& items, const Matrix& transform) {
    for (const scene::Item& item : items) {
      const auto* group = std::get_if<scene::Group>(&item.content);
      group != nullptr ? collect(group->children, transform * group->transform)
                       : marks.push_back({transform.bounds(item.bounds), item.content});
    }
  }
  // The last filled path: an icon or a shape, never letters.
  Box last_fill() const {
    return std::find_if(marks.rbegin(), marks.rend(),
                        [](const Mark& mark) { return std::holds_alternative<scene::Fill>(mark.content); })
        ->bounds;
  }
  std::string lines() const {
    std::vector<std::string> texts;
    for (const Mark& mark : marks) {
      if (const auto* run = std::get_if<scene::GlyphRun>(&mark.content)) texts.push_back(run->text);
    }
    return join(texts, "/");
  }
};

Drawn draw(const std::string& nodes, const std::string& entries = "", const std::string& before = "") {
  const Compiled compiled = compile(before + program_with(nodes, entries));
  REQUIRE(compiled.codes().empty());
  const ir::Card& card = compiled.cards.at(0);
  const layout::LaidOut laid_out = layout::lay_out(*card.front, card.deck->stock);
  Drawn drawn;
  drawn.collect(laid_out.face.items, Matrix::scale(1 / kMmPerUnit, 1 / kMmPerUnit));
  for (const layout::Problem& problem : laid_out.problems) drawn.problems.emplace_back(problem.code);
  return drawn;
}

void check_near(const Box& a, const Box& b) {
  CHECK(a.x == doctest::Approx(b.x));
  CHECK(a.y == doctest::Approx(b.y));
  CHECK(a.width == doctest::Approx(b.width));
  CHECK(a.height == doctest::Approx(b.height));
}

using Codes = std::vector<std::string>;
const std::string kLine = "Text | x: 2 | y: 2 | size: 2 | markup: true | ";
const std::string kBox = "TextBox | x: 2 | y: 2 | size: 2 | line_height: 1.5 | ";

}  // namespace

TEST_CASE("an icon is whole and in place, whatever is around it") {
  const Box alone = draw(node(kLine + "text: \"{HEARTS}\"")).last_fill();
  REQUIRE(alone.width > 1);
  for (const char* variant : {"text: \"{HEARTS} with words\"", "text: \"*{HEARTS} slanted*\"",
                              "text: \"{HEARTS} lined\" | stroke: red"}) {
    CAPTURE(variant);
    check_near(draw(node(kLine + variant)).last_fill(), alone);
  }
  const Drawn at_line_end = draw(node(kBox + "width: 4 | height: 3 | text: \"{D6}{HEARTS}\""));
  check_near(at_line_end.last_fill(), alone.moved({2, 0}));
  const Drawn in_full_box = draw(node(kBox + "width: 4 | height: 6 | text: \"abc {HEARTS}\""));
  check_near(in_full_box.last_fill(), alone.moved({0, 3}));
  CHECK(at_line_end.problems.empty());
  CHECK(in_full_box.problems.empty());
}

TEST_CASE("making a box taller never changes text that fitted") {
  for (const char* fitting : {"overflow: shrink", "min_size: 0.5", "align: justify"}) {
    const auto in_box = [&](double height) {
      return draw(
          node(kBox + fmt::format("width: 12 | height: {} | {} | text: \"One two three four five six\"",
                                  height, fitting)));
    };
    const Drawn snug = in_box(9);
    for (const double height : {9.01, 12.0, 25.0}) {
      const Drawn roomy = in_box(height);
      CHECK(roomy.lines() == "One two/three four/five six");
      check_near(roomy.marks.back().bounds, snug.marks.back().bounds);
    }
  }
}

TEST_CASE("no line starts with a closing CJK mark, at any width") {
  for (int tenths = 80; tenths < 180; tenths += 7) {
    const Drawn drawn =
        draw(node(kBox + fmt::format("width: {} | height: auto | font: Cjk | text: "
                                     "\"「カードを二枚引く。」その後、ショップ抽牌，然后弃一牌。\"",
                                     tenths / 10.0)),
             "", "Font: Cjk\n  regular: \"fonts/cjk.ttf\"\n");
    CHECK(has(drawn.lines(), "/"));
    for (const char* mark : {"/。", "/」", "/、", "/，", "/ー", "/ョ"})
      CHECK_MESSAGE(!has(drawn.lines(), mark), drawn.lines());
  }
}

TEST_CASE("patterns hyphenate words, but a soft hyphen overrules them") {
  const std::string box = kBox + "width: 11 | height: auto | font: courier | hyphenate: ";
  CHECK(draw(node(box + "\"patterns.dic\" | text: \"An Understanding\"")).lines() == "An Under-/standing");
  CHECK(draw(node(box + "\"patterns.dic\" | text: \"An un\u00ADderstand\"")).lines() ==
        "An un\u00AD-/derstand");
  CHECK(draw(node(box + "\"\" | text: \"An opponent\"")).lines() == "An/opponent");
  for (const char* file : {"\"nothing.dic\"", "\"quarters.png\""})
    CHECK(draw(node(box + file + " | text: \"a\"")).problems == Codes{"R032"});
}

TEST_CASE("an item that fills takes the room that is left, and never less than none") {
  const auto filler = [](int fixed) {
    return draw(node("Row | x: 1 | y: 1 | width: 12 | height: 4 | padding: 1 | gap: 1") +
                node(fmt::format("Rectangle | width: {} | color: red", fixed), 2) +
                node("Group | width: fill", 2) +
                node("Rectangle | x: half | width: half + 1 | color: red", 3));
  };
  check_near(filler(3).last_fill(), {9, 2, 4, 2});
  CHECK(filler(3).problems.empty());
  check_near(filler(11).last_fill(), {14, 2, 1, 2});
  CHECK(filler(11).problems == Codes{"R030"});
}

TEST_CASE("a mask that draws nothing hides everything") {
  const std::string group = node("Group") + node("Rectangle | color: red", 2) +
                            "    Mask:\n      If: false\n" + node("Ellipse | color: black", 4);
  CHECK(draw(group).marks.empty());
}

TEST_CASE("ink outside the safe zone warns, but grounds do not") {
  for (const char* shape :
       {"Text | size: 2 | text: \"M\"", "Icon | size: 2 | code: \"D6\"", "Qr | size: 2 | data: 1"}) {
    const auto at = [&](double x, const char* entries) {
      return draw(node(fmt::format("{} | x: {} | y: 5", shape, x)), entries).problems;
    };
    CHECK(at(0.5, "  safe_mm: 3.175\n") == Codes{"R031"});
    CHECK(at(1, "  safe_mm: 3.175\n").empty());
    CHECK(at(0.5, "").empty());
  }
  CHECK(draw(node("Rectangle | x: 0 | y: 0 | width: full | height: full | color: red"), "  safe_mm: 3\n")
            .problems.empty());
}

}  // namespace cardlathe::test
