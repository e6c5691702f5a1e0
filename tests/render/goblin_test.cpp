// Goblin's features, all the way to PNG and PDF.
#include <doctest/doctest.h>

#include "base/strings.h"
#include "support/render_support.h"

namespace cardlathe::test {
namespace {

const std::string kFeatures = "tests/frontend/goblin/pictures/all.goblin";

std::string source_with(const std::string& nodes, const std::string& entries = "") {
  return "Sheet: None\nTemplate: Face\n" + nodes +
         "Card: Main\n  sheet: None\n  width_mm: 50.8\n  height_mm: 50.8\n  x_units: 20\n  y_units: auto\n  "
         "Front: Face\n" +
         entries;
}

// Where each of the lines, `height` units apart, ends across a card of 20 units.
std::vector<double> line_ends(const assets::Bitmap& face, int lines, double height) {
  std::vector<double> ends(lines);
  const double unit = face.width / 20.0;
  for (int y = 0; y < std::min<double>(face.height, lines * height * unit); ++y) {
    double& end = ends[static_cast<std::size_t>(y / unit / height)];
    for (int x = 0; x < face.width; ++x) {
      if ((face.row(y)[x] & 255) < 160) end = std::max(end, x / unit);
    }
  }
  return ends;
}

}  // namespace

TEST_CASE("Goblin's features look the same in PDF, where only blur becomes a bitmap") {
  const Scratch out;
  const std::string pdf = out / "features.pdf";
  REQUIRE(cardrender({kFeatures, "-o", pdf, "--paper", "card"}).status == 0);
  REQUIRE(cardrender({kFeatures, "-o", out / "faces/"}).status == 0);
  int page = 0;
  for (const std::string name :
       {"paints", "figures", "lettering", "scripts", "groups", "flows", "icon_sets"}) {
    CAPTURE(name);
    CHECK(worst_block(decode(read_text(out / ("faces/" + name + "-front.png"))), rasterized(pdf, ++page, 300),
                      0, 0) < 15);
  }
  const auto bitmaps = [&](const char* pages) {
    return split(trim(shell(fmt::format("pdfimages -list {} {}", pages, pdf)).out), "\n").size() - 2;
  };
  CHECK(bitmaps("-l 1") == 2);  // The blurred shadow and its alpha.
  CHECK(bitmaps("-f 3") == 0);
}

TEST_CASE("lines break alike at 96 dpi, at 600 dpi and in PDF") {
  constexpr int kLines = 7;
  const Scratch folder;
  const std::string source =
      folder.write("a.goblin", source_with("  TextBox:\n    x: 0.5\n    y: 0.2\n    width: 19\n    height: "
                                           "auto\n    size: 1.3\n    line_height: 2\n"
                                           "    text: \"Whenever a rival offers a fifth tithe, flip the top "
                                           "card and take all of its little tokens, "
                                           "unless a warden of the mill is waiting in play and is still "
                                           "willing to talk it over with them.\"\n"));
  const auto ends_at = [&](const char* dpi) {
    return line_ends(decode(cardrender({source, "-o", "-", "--dpi", dpi}).out), kLines, 2.6);
  };
  REQUIRE(cardrender({source, "-o", folder / "a.pdf", "--paper", "card"}).status == 0);
  const std::vector<double> fine = ends_at("600");
  REQUIRE(fine[5] > 1);
  for (const std::vector<double>& other :
       {ends_at("96"), line_ends(rasterized(folder / "a.pdf", 1, 300), kLines, 2.6)}) {
    for (int line = 0; line < kLines; ++line) CHECK(std::abs(other[line] - fine[line]) < 0.3);
  }
}

TEST_CASE("a shape after text inherits no path or state") {
  const std::string text =
      "  Text:\n    x: 1\n    y: 1\n    size: 3\n    text: \"Ag {D6}\"\n    color: linear(0, red, blue)\n    "
      "stroke: green\n"
      "    stroke_width: 0.5\n    dash: 0.3\n    opacity: 0.5\n    blend: multiply\n    rotate: 5\n";
  const std::string shape =
      "  Ellipse:\n    x: 2\n    y: 11\n    width: 16\n    height: 8\n    color: gold\n    stroke: black\n";
  const Scratch folder;
  const auto face = [&](const std::string& nodes) {
    return decode(cardrender({folder.write("a.goblin", source_with(nodes)), "-o", "-"}).out);
  };
  const assets::Bitmap both = face(text + shape);
  const assets::Bitmap above = face(text);
  const assets::Bitmap below = face(shape);
  int differing_rows = 0;
  for (int y = 0; y < both.height; ++y) {
    if (!std::equal(both.row(y), both.row(y) + both.width, (y < both.height / 2 ? above : below).row(y)))
      ++differing_rows;
  }
  CHECK(differing_rows == 0);
  CHECK(near(color_at(both, 0.5, 0.75), Color::rgb(0xFFD700)));
}

TEST_CASE("a selection of no cards says so and writes nothing") {
  const Scratch folder;
  const std::string all = folder.write("all.goblin", source_with(""));
  const std::string none = folder.write("none.goblin", source_with("", "  where: false\n"));
  for (const char* target : {"out.pdf", "out/"}) {
    for (const Outcome& outcome : {cardrender({all, "--where", "[row] > 1", "-o", folder / target}),
                                   cardrender({none, "-o", folder / target})}) {
      CHECK(outcome.status == 1);
      CHECK_MESSAGE(has(outcome.err, "no card"), outcome.err);
      CHECK_FALSE(std::filesystem::exists(folder / target));
    }
  }
}

}  // namespace cardlathe::test
