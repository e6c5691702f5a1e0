// What makes Goblin short to write: units, Styles and pictures in the source.
#include <doctest/doctest.h>

#include "base/strings.h"
#include "frontend/goblin/goblin_support.h"
#include "support/render_support.h"

namespace cardlathe::test {
namespace {

Compiled with_card(const std::string& entries, const std::string& nodes = "") {
  return compile("Sheet: Items\nTemplate: Face\n" + nodes + "Card: Main\n  sheet: Items\n  Front: Face\n  " +
                 replace_all(entries, " | ", "\n  "));
}

template <class Shape>
const Shape& shape_of(const Compiled& compiled, std::size_t index = 0) {
  REQUIRE(compiled.codes().empty());
  return std::get<Shape>(compiled.cards.at(0).front->at(index).shape);
}

}  // namespace

TEST_CASE("a Card takes named units and an orientation") {
  const auto stock_of = [](const char* entries) { return with_card(entries).cards.at(0).deck->stock; };
  ir::Stock stock = stock_of("size: poker | units: mm | orientation: landscape");
  CHECK(stock.width_mm == 88.9);
  CHECK(stock.x_units == 88.9);
  CHECK(stock.y_units == 63.5);
  stock =
      stock_of("width_mm: 3.5in | height_mm: 2in | units: in | orientation: portrait | bleed_mm: 0.125in");
  CHECK(stock.x_units == doctest::Approx(2));
  CHECK(stock.height_mm == 88.9);
  CHECK(stock.bleed_mm == doctest::Approx(3.175));
  CHECK(stock_of("width_mm: 90 | height_mm: 50 | units: mm | orientation: landscape").width_mm == 90);
}

TEST_CASE("a length with a unit is true along its own axis") {
  const Compiled compiled =
      with_card("width_mm: 50 | height_mm: 100 | x_units: 10 | y_units: 10",
                node("Rectangle | x: -1cm | y: 1cm | width: 72pt + 1 | height: 1in | color: red"));
  const ir::Node& box = compiled.cards.at(0).front->at(0);
  CHECK(box.x == doctest::Approx(-2));
  CHECK(box.y == doctest::Approx(1));
  CHECK(std::get<ir::Rect>(box.shape).width == doctest::Approx(6.08));
  CHECK(std::get<ir::Rect>(box.shape).height == doctest::Approx(2.54));
}

TEST_CASE("a shape takes from its Styles the lines that it can and lacks") {
  const Compiled compiled = compile(
      "let ink: 2\nStyle: Face\n  x: 0\n  y: 0\n  size: [ink]\n  align: center\n  text: \"a\"\n  color: red\n"
      "Style: Loud\n  use: Face\n  color: blue\n  width: full\n" +
      program_with(node("Text | use: Loud | text: \"b\"") + "  Repeat: 1 as n\n    let size: 5\n" +
                   node("TextBox | use: Face | width: [size] | height: 5", 2)));
  const auto& line = shape_of<ir::Text>(compiled);
  CHECK(line.spans.at(0).content == "b");
  CHECK(line.color == ir::Paint(Color::rgb(0x0000FF)));
  CHECK(line.width == 20);
  CHECK(shape_of<ir::TextBox>(compiled, 1).align == ir::Align::middle);
  CHECK(shape_of<ir::TextBox>(compiled, 1).size == 2);
  CHECK(compile("Style: S\n  x: [a]\n" +
                program_with("  let a: 1\n" + node("Line | use: S | y: [a] | x2: 1 | y2: 1 | stroke: red")))
            .codes() == "E002");
}

TEST_CASE("a colour in one branch lets the other be a colour's name") {
  const Compiled compiled =
      compile("let ink: if [row] == 1 then navy else #ffffff\n" +
              program_with(node("Text | x: 0 | y: 0 | size: 1 | text: 1 | color: [ink]")));
  CHECK(shape_of<ir::Text>(compiled).color == ir::Paint(Color::rgb(0x000080)));
}

TEST_CASE("no added word is reserved") {
  CHECK(
      compile("Enum: mm\n  case use\n  case center\nTemplate: Style\n  param use: mm\n  param units: Number\n"
              "Template: Svg\n  param data: Number\n" +
              program_with(node("Style | use: use | units: 3mm") + node("Svg | data: 1")))
          .codes()
          .empty());
}

TEST_CASE("only right-to-left text needs `start` and `end` in the IR") {
  const auto align_of = [](const std::string& more) {
    const Compiled compiled =
        compile(program_with(node("TextBox | x: 0 | y: 0 | width: 9 | height: 9 | size: 1 | " + more)));
    return shape_of<ir::TextBox>(compiled).align;
  };
  CHECK(align_of("text: \"é\"") == ir::Align::left);
  CHECK(align_of("text: \"é\" | align: end") == ir::Align::right);
  CHECK(align_of("text: \"א\"") == ir::Align::start);
  CHECK(align_of("text: \"א\" | align: left") == ir::Align::left);
}

TEST_CASE("words stay words inside an Svg") {
  const Compiled compiled = compile("Sheet: Items\n  column t: Text\nTemplate: Face\n" +
                                        node("Svg | x: 0 | y: 0 | width: 1 | height: auto | data: \"<svg "
                                             "id='[t]'><text>[t]</text>[t]</svg>\"") +
                                        card_block(),
                                    "t\n<g/>\n");
  CHECK(shape_of<ir::Image>(compiled).picture->read()->view() ==
        "<svg id='&lt;g/&gt;'><text>&lt;g/&gt;</text><g/></svg>");
}

TEST_CASE("--where is for the decks that --deck names") {
  const Scratch folder;
  folder.write("Items.csv", "t\na\nb\n");
  const std::string source = folder.write(
      "a.goblin", "Sheet: Items\n  column t: Text\nSheet: Other\nTemplate: Face\n" + card_block() +
                      replace_all(replace_all(card_block(), "Main", "Second"), "Items", "Other"));
  const auto render = [&](const char* deck, const char* where) {
    return cardrender({source, "--deck", deck, "--where", where, "--dpi", "20", "-o", folder / "out/"});
  };
  CHECK(render("Main", "[t] == \"b\"").status == 0);
  CHECK(std::filesystem::exists(folder / "out/Main-002-front.png"));
  CHECK_FALSE(std::filesystem::exists(folder / "out/Main-001-front.png"));
  CHECK(has(render("Main", "[t] == \"c\"").err, "D019"));
  CHECK(has(render("Second", "[t] == \"b\"").err, "E002"));
  CHECK(has(render("Mian", "[t] == \"b\"").err, "`Main`"));
}

}  // namespace cardlathe::test
