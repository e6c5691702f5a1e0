#include <doctest/doctest.h>

#include <array>

#include "base/strings.h"
#include "cli/cardrender/cardrender.h"
#include "cli/tmplc/tmplc.h"
#include "ir/icon_codes.h"
#include "support/support.h"

namespace cardlathe::test {
namespace {

// Any font will do for an icon font: it then draws a code's own letters.
constexpr const char* kFont = "fonts/geist/Geist_400Regular.ttf";

Outcome cardrender(const std::vector<std::string>& arguments, const std::string& input = "") {
  return run(cli::cardrender_program(), arguments, input);
}

// `shape` is the first lines of the card's one shape.
std::string write_deck(const Scratch& scratch, std::string_view shape) {
  return scratch.write("deck/deck.goblin", fmt::format(R"(Sheet: Once
Template: Face
  {}
    x: 1
    y: 1
    size: 4
Card: Main
  sheet: Once
  size: mini
  x_units: 10
  y_units: auto
  Front: Face
)",
                                                       shape));
}

// Every style in a row of its own, with an icon of each kind.
std::string sampler() {
  constexpr std::array kCodes = {"5",      "20_ON_D20",    "ANY_ON_D4", "NO_BUT", "ODD",   "LAKE",
                                 "3_6",    "QUEEN_HEARTS", "SPADES",    "CLUBS",  "CROWN", "SWORDS",
                                 "EAGLES", "RED_JOKER",    "HEADS",     "SHIN"};
  constexpr std::array kCentres = {6, 17, 29, 41, 54, 66, 81, 100, 115, 126, 137, 148, 159, 171, 183, 194};
  std::vector<std::string> nodes;
  int y = 3;
  for (const std::string_view style : words_of(ir::IconStyle{})) {
    for (std::size_t i = 0; i < kCodes.size(); ++i) {
      nodes.push_back(fmt::format(
          R"({{"kind":"icon","x":{},"y":{},"size":10,"code":"{}","style":"{}","pivot":"top_center"}})",
          kCentres[i], y, kCodes[i], style));
    }
    y += 13;
  }
  return R"({"type":"deck","name":"sampler","width_mm":200,"height_mm":134,"x_units":200,"y_units":134})"
         "\n"
         R"({"type":"card","deck":"sampler","row":1,"copy":1,"number":1,"front":[)" +
         join(nodes, ",") + "]}\n" + R"({"type":"end","cards":1,"errors":0})";
}

}  // namespace

TEST_CASE("a sampler of the icons matches its golden") {
  std::vector<std::string> arguments = {"-", "--dpi", "100", "--check", "tests/drawing/icons/golden"};
  if (std::getenv("UPDATE_SNAPSHOTS") != nullptr) arguments.emplace_back("--update");
  const Outcome checked = cardrender(arguments, sampler());
  CHECK(checked.err == "");
  CHECK(checked.status == 0);
}

TEST_CASE("the catalogue prints every code on A4 pages") {
  const Scratch scratch;
  const std::string pdf = scratch / "icons.pdf";
  const Outcome printed = cardrender({"icons", "--style", "pixel", "-o", pdf});
  CHECK(printed.err == "");
  REQUIRE(printed.status == 0);
  CHECK(has(shell("pdfinfo " + pdf).out, "(A4)"));
  std::string text = shell("pdftotext " + pdf + " -").out;
  std::ranges::replace_if(text, [](char c) { return c == '\n' || c == ',' || c == '\f'; }, ' ');
  CHECK(has(text, "Style pixel"));
  for (const std::string_view code : ir::icon_codes()) {
    const bool hebrew = code.starts_with('\xD7');
    CAPTURE(std::string(code));
    CHECK((hebrew || has(text, fmt::format(" {} ", code))));
  }
  CHECK(has(text, "<U+05E9>"));
}

TEST_CASE("an icon font replaces the drawings, with the same bytes through a pipe") {
  const Scratch scratch;
  scratch.write("fonts/Dicier-Flat-Dark.ttf", read_text(kFont));
  const std::string fonts = scratch / "fonts";
  for (const char* shape : {"Icon:\n    code: \"5\"", "Text:\n    text: \"{5}\""}) {
    const std::string deck = write_deck(scratch, shape);
    const Outcome direct = cardrender({deck, "--icon-font", fonts, "-o", "-"});
    CHECK(direct.err == "");
    CHECK(direct.out != cardrender({deck, "-o", "-"}).out);
    const auto build = [&](std::vector<std::string> arguments) {
      arguments.insert(arguments.begin(), {"build", deck});
      return run(cli::tmplc_program(), arguments).out;
    };
    CHECK(cardrender({"-", "-o", "-"}, build({"--icon-font", fonts})).out == direct.out);
    CHECK(cardrender({"-", "-o", "-"}, build({"--icon-font", fonts, "--embed"})).out == direct.out);
    CHECK(cardrender({"-", "-o", "-", "--icon-font", fonts}, build({})).out == direct.out);
  }
}

TEST_CASE("what an icon font cannot draw is reported, and drawn as built in") {
  const Scratch scratch;
  scratch.write("fonts/dicier_pixel.TTF", read_text(kFont));
  scratch.write("fonts/Dicier-Round-Dark.otf", "not a font");
  const auto check = [&](const std::string& code, const std::string& style, int status,
                         const std::string& message) {
    const std::string deck =
        write_deck(scratch, fmt::format("Icon:\n    code: \"{}\"\n    style: {}", code, style));
    const Outcome outcome = cardrender({deck, "--icon-font", scratch / "fonts", "-o", "-"});
    CAPTURE(outcome.err);
    CHECK(outcome.status == status);
    CHECK(has(outcome.err, message));
    CHECK(outcome.out == cardrender({deck, "-o", "-"}).out);
  };
  check("5", "flat_light", 0, "no file for the style `flat_light`");
  check("5", "round_dark", 1, "Dicier-Round-Dark.otf` cannot be read");
  check("\u05E9", "pixel", 1, "dicier_pixel.TTF` lacks");

  const Outcome no_fonts =
      cardrender({"icons", "--icon-font", scratch / "deck", "-o", scratch / "icons.pdf"});
  CHECK(no_fonts.status == 2);
  CHECK(has(no_fonts.err, "is not a folder that holds an icon font"));
}

}  // namespace cardlathe::test
