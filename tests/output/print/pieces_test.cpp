// Shaped pieces from Goblin to pictures, PDFs, cut files, shops and tables.
#include <doctest/doctest.h>

#include <random>

#include "base/number.h"
#include "base/path_data.h"
#include "cli/tmplc/tmplc.h"
#include "drawing/paint/raster.h"
#include "support/print_support.h"

namespace cardlathe::test {
namespace {

constexpr Color kRed = Color::rgb(0xFF0000);
const std::string kGround =
    "  Rectangle:\n    x: 0\n    y: 0\n    width: full\n    height: full\n    color: red\n";
const std::string kDisc = replace_all(kGround, "Rectangle", "Ellipse");
// It lacks its top right quarter.
const std::string kBoot = "shape: \"M 0 0 H 10 V 10 H 20 V 20 H 0 Z\"";

struct Pieces {
  // A deck `C`, twenty units wide. `entries` are its Card's further lines, parted by `|`.
  void write(Size size, const std::string& entries, const std::string& face = kGround) const {
    out.write("S.csv", "name\nImp\n");
    out.write(
        "deck.goblin",
        fmt::format("Sheet: S\n  column name: Text\nTemplate: F\n{}Card: C\n  sheet: S\n  width_mm: {}\n"
                    "  height_mm: {}\n  x_units: 20\n  y_units: auto\n  Front: F\n  {}\n",
                    face, size.width, size.height, replace_all(entries, " | ", "\n  ")));
  }
  // `@` stands for the folder.
  Outcome run(const std::string& options) const {
    Strings arguments = {out / "deck.goblin"};
    for (const std::string_view word : split(options, " "))
      arguments.push_back(replace_all(word, "@", out / ""));
    return cardrender(arguments);
  }
  void make(const std::string& options) const {
    const Outcome outcome = run(options);
    REQUIRE_MESSAGE((outcome.status == 0 && outcome.err.empty()), outcome.err);
  }
  assets::Bitmap front(const std::string& options = "--dpi 100") const {
    make(options + " -o @a.png");
    return picture(out / "a.png");
  }
  Json table() const {
    make("--for tts -o @t/");
    return json_of(read_text(out / "t/deck.json"))["ObjectStates"];
  }

  Scratch out;
};

std::string word_at(double x, double y) {
  return fmt::format("  Text:\n    x: {}\n    y: {}\n    size: 2\n    text: \"HI\"\n", x, y);
}

// The paths of one layer of a cut file.
Outline layer_of(const std::string& svg, const std::string& name) {
  const std::string_view layer = split(split(svg, "<g id=\"" + name + "\">").at(1), "</g>").front();
  Outline all;
  for (const std::string_view part : split(layer, " d=\"")) {
    if (part.starts_with('M')) all.append(*parse_path_data(split(part, "\"").front()));
  }
  return all;
}

Outline outline_of_dxf(const std::string& dxf, double page_height) {
  const std::vector<std::string_view> lines = split(dxf, "\n");
  Outline all;
  std::vector<Point> corners;
  for (std::size_t i = 0; i + 1 < lines.size(); i += 2) {
    if (lines[i + 1] == "VERTEX")
      corners.push_back({*parse_number(lines[i + 5]), page_height - *parse_number(lines[i + 7])});
    if (lines[i + 1] == "SEQEND") all.append(Outline::polygon(std::exchange(corners, {})));
  }
  return all;
}

// The pixels, of a tenth of a millimetre, that are red where neither they nor a neighbour touch the cuts'
// area, or white where they all lie in it.
int strays(const assets::Bitmap& page, const Outline& cuts) {
  const assets::Plane area =
      paint::coverage_of(cuts.transformed(Matrix::scale(10, 10)), Box::of(size_of(page)));
  int count = 0;
  for (int y = 1; y + 1 < page.height; ++y) {
    for (int x = 1; x + 1 < page.width; ++x) {
      const auto [least, most] = std::minmax({area.rows[y][x], area.rows[y][x - 1], area.rows[y][x + 1],
                                              area.rows[y - 1][x], area.rows[y + 1][x]});
      const std::uint32_t pixel = page.row(y)[x];
      if ((pixel == 0xFFFF0000 && most == 0) || (pixel == 0xFFFFFFFF && least == 255)) ++count;
    }
  }
  return count;
}

}  // namespace

TEST_CASE_FIXTURE(Pieces, "a picture is clear outside the cut, or white if it must be opaque") {
  for (const char* entries :
       {"shape: circle", "shape: hex", "shape: hex_flat | radius_mm: 2", "radius_mm: 8"}) {
    CAPTURE(std::string(entries));
    write({30, 30}, entries);
    const assets::Bitmap face = front();
    CHECK((color_at(face, 0.03, 0.03).a == 0 && color_at(face, 0.5, 0.06) == kRed));
  }
  write({30, 30}, "shape: circle");
  CHECK(color_at(front("--opaque"), 0.03, 0.03) == kWhite);
  write({30, 30}, "ground: none", kDisc);
  CHECK(color_at(front(), 0.03, 0.03).a == 0);
}

TEST_CASE_FIXTURE(Pieces, "round corners never cut a piece in two, and too large a radius still rounds") {
  write({40, 40}, "shape: \"M0 0H7V9H13V0H20V20H13V11H7V20H0Z\" | radius_mm: 3");
  CHECK((color_at(front(), 0.5, 0.5) == kRed && color_at(front(), 0.005, 0.005).a == 0));
  write({40, 40}, "shape: hex | radius_mm: 25");
  CHECK((color_at(front(), 0.5, 0.5) == kRed && color_at(front(), 0.5, 0.02).a == 0));
}

TEST_CASE_FIXTURE(Pieces, "a path has holes, and its back is its mirror image, through a pipe too") {
  write({30, 30}, "shape: \"M 0 0 H 10 V 10 H 20 V 20 H 0 Z M 8 14 h 4 v 4 h -4 Z\" | Back: F");
  REQUIRE(cardrender({"-", "-o", out / "faces/"},
                     test::run(cli::tmplc_program(), {"build", out / "deck.goblin"}).out)
              .status == 0);
  const assets::Bitmap face = picture(out / "faces/C-001-front.png");
  const assets::Bitmap back = picture(out / "faces/C-back.png");
  CHECK((color_at(face, 0.2, 0.2) == kRed && color_at(face, 0.8, 0.2).a == 0 &&
         color_at(face, 0.5, 0.8).a == 0));
  CHECK((color_at(back, 0.2, 0.2).a == 0 && color_at(back, 0.8, 0.2) == kRed));
}

TEST_CASE_FIXTURE(Pieces, "a wrong shape is an error with its cause") {
  const std::pair<std::string, const char*> cases[] = {
      {"shape: circel", "`circle`"},
      {"shape: \"circle\"", "without quotes"},
      {"shape: \"M 0 0 H 25 V 5 Z\"", "outside the card's 20 by 20 units"},
      {"shape: \"M 0 0 H 5\"", "encloses nothing"},
      {"folds: \"M 0 0" + replace_all(std::string(1000, '_'), "_", " L 1 1") + "\"",
       "limit of 1000 segments"},
      {"ground: clear", "`none`"}};
  for (const auto& [entries, message] : cases) {
    write({30, 30}, entries);
    const Outcome outcome = run("-o @a.png");
    CHECK_MESSAGE((outcome.status == 1 && has(outcome.err, "E008") && has(outcome.err, message)),
                  outcome.err);
  }
  CHECK(has(render(deck_sized({30, 30}, distinct_cards(1), R"(,"shape_path":"M0 0H1e30V5Z")"),
                   "-o " + out / "a.pdf")
                .err,
            "outside the card's"));
}

TEST_CASE_FIXTURE(Pieces, "bleed is a whole band around the cut, even if the art ends at the cut") {
  const auto check_band = [](const auto& color_of) {
    for (int degrees = 0; degrees < 360; degrees += 5) {
      const Matrix turn = Matrix::translate(18, 18) * Matrix::rotate(degrees);
      for (const double radius : {14.9, 15.0, 15.2, 16.5, 17.7})
        CHECK(near(color_of(turn.apply({radius, 0})), kRed, 30));
    }
  };
  write({30, 30}, "shape: circle", kDisc + word_at(9, 1.5));
  const assets::Bitmap face = front("--bleed 3");
  check_band([&](Point at) { return color_at(face, at.x / 36, at.y / 36); });
  CHECK(color_at(face, 0.1, 0.1).a == 0);
  make("--bleed 3 --paper card -o @a.pdf");
  const assets::Bitmap page = rasterized(out / "a.pdf", 1, 254);
  check_band([&](Point at) { return color_at(page, at.x / 36, at.y / 36); });
  CHECK(color_at(page, 0.1, 0.1) == kWhite);
  CHECK(split(shell("pdftotext " + out / "a.pdf" + " -").out, "HI").size() == 2);

  write({30, 30}, kBoot);
  const assets::Bitmap boot = front("--bleed 3");
  for (const Point at : {Point{1.5, 1.5}, {19.5, 1.5}, {20, 16}, {34.5, 34.5}})
    CHECK(color_at(boot, at.x / 36, at.y / 36) == kRed);
  CHECK(color_at(boot, 0.8, 0.2).a == 0);

  const std::string spike = "\"M 10 0 L 14 20 H 6 Z\"";
  write({30, 30}, "shape: " + spike, "  Path:\n    x: 0\n    y: 0\n    color: red\n    d: " + spike + "\n");
  const assets::Bitmap tip = front("--bleed 3");
  for (const Point at : {Point{18, 1}, {15.8, 5}, {20.2, 5}})
    CHECK(color_at(tip, at.x / 36, at.y / 36) == kRed);
}

TEST_CASE_FIXTURE(Pieces, "the safe zone follows the cut, and is measured to the letters") {
  write({30, 30}, "shape: circle | safe_mm: 2", word_at(3, 3));
  CHECK(has(run("-o @a.png").err, "R031"));
  write({30, 30}, "shape: circle", word_at(0.5, 0.5));
  CHECK(has(run("-o @a.png").err, "R004"));
  write({30, 30}, kBoot, word_at(14, 4));
  CHECK(has(run("-o @a.png").err, "R004"));
  write({30, 30}, "shape: circle | safe_mm: 3",
        "  Text:\n    x: 10\n    y: 10\n    size: 19\n    pivot: center\n    valign: middle\n    text: "
        "\"O\"\n");
  make("-o @a.png");
}

TEST_CASE_FIXTURE(Pieces, "marks outline a shape and dash its folds") {
  write({100, 100}, kBoot + " | folds: \"M 0 10 H 10\"", word_at(2, 2));
  make("--paper 120x120 -o @a.pdf");
  const PageImage page(out / "a.pdf", 1);
  CHECK_FALSE(page.is_blank({70, 59, 20, 2}));
  CHECK_FALSE(page.is_blank({20, 59, 20, 2}));
  CHECK(page.is_blank({65, 1, 54, 54}));
}

TEST_CASE_FIXTURE(Pieces, "outlines and folds show on black art") {
  write({20, 20}, kBoot + " | folds: \"M 0 15 H 20\"", replace_all(kGround, "red", "black"));
  make("--paper 40x40 --bleed 3 -o @a.pdf");
  const assets::Bitmap page = rasterized(out / "a.pdf", 1, 1016);
  const auto has_white = [&](double x, double y) {
    for (int step = -15; step <= 15; ++step) {
      if (color_at(page, x / 40, (y + 0.02 * step) / 40) == kWhite) return true;
    }
    return false;
  };
  CHECK(has_white(20, 30));
  CHECK(has_white(11, 25));
  CHECK_FALSE(has_white(11, 22));
}

TEST_CASE_FIXTURE(Pieces, "the white beneath a blended piece does not cover those that nest with it") {
  write({43.3, 50}, "shape: hex | count: 12", kGround + "    blend: multiply\n");
  make("--marks none --cut-file @cuts.svg -o @a.pdf");
  const assets::Bitmap page = rasterized(out / "a.pdf", 1, 254);
  CHECK(strays(page, layer_of(read_text(out / "cuts.svg"), "cut")) == 0);
}

TEST_CASE_FIXTURE(Pieces, "cut files coincide with the printed outlines within a tenth of a millimetre") {
  std::mt19937 random(21);
  const Strings shapes = {"shape: circle", "shape: hex", "shape: hex_flat | radius_mm: 3", kBoot,
                          "shape: rectangle"};
  for (std::size_t round = 0; round < shapes.size(); ++round) {
    CAPTURE(round);
    const double width = 20.0 + static_cast<double>(random() % 100) / 10;
    write({width, width + static_cast<double>(random() % 8)}, shapes[round] + " | count: 5");
    const std::string options = fmt::format(
        "--paper 120x140 --orientation portrait --cutter silhouette --gap {} -o @a.pdf", random() % 4);
    make(options + " --cut-file @cuts.svg");
    make(options + " --cut-file @cuts.dxf");
    const assets::Bitmap page = rasterized(out / "a.pdf", 1, 254);
    const Outline cuts = layer_of(read_text(out / "cuts.svg"), "cut");
    CHECK(std::ranges::count(cuts.verbs(), Outline::Verb::close) == 5);
    CHECK(strays(page, cuts) == 0);
    CHECK(strays(page, outline_of_dxf(read_text(out / "cuts.dxf"), 140)) == 0);
    CHECK(strays(page, cuts.transformed(Matrix::translate(0.3, 0))) > 0);
    for (const Point mark : {Point{12.5, 12.5}, {110, 15}, {15, 130}})
      CHECK(color_at(page, mark.x / 120, mark.y / 140) == kBlack);
  }
}

TEST_CASE_FIXTURE(Pieces, "folds are apart from cuts, and a slit is cut") {
  write({100, 100}, "shape: \"M 0 0 H 20 V 20 H 0 Z M 5 5 H 15\" | folds: \"M 0 10 H 20\"");
  make("--paper card --cut-file @cuts.svg -o @a.pdf");
  const std::string svg = read_text(out / "cuts.svg");
  CHECK(has(svg, R"(width="100mm" height="100mm")"));
  CHECK(layer_of(svg, "fold").bounds() == Box{0, 50, 100, 0});
  CHECK(std::ranges::count(layer_of(svg, "cut").verbs(), Outline::Verb::move) == 2);
  make("--paper card --cut-file @cuts.dxf -o @a.pdf");
  CHECK(has(read_text(out / "cuts.dxf"), "POLYLINE\n8\nfold\n"));
}

TEST_CASE_FIXTURE(Pieces, "each layout has a cut file, which replaces or deletes only an untouched one") {
  const std::string options = "--cutter silhouette --cut-file @cuts.svg -o @a.pdf";
  write(kPoker, "count: 17");
  make(options);
  CHECK(has(shell("pdftotext -f 3 " + out / "a.pdf" + " -").out, "cut with cuts-sheet3.svg"));
  CHECK_FALSE(std::filesystem::exists(out / "cuts-sheet2.svg"));
  write(kPoker, "count: 9");
  make(options);
  CHECK_FALSE(std::filesystem::exists(out / "cuts-sheet3.svg"));

  const std::string edited = read_text(out / "cuts-sheet2.svg") + "<!-- mine -->";
  const std::string pdf = read_text(out / "a.pdf");
  out.write("cuts-sheet2.svg", edited);
  write(kPoker, "count: 10");
  CHECK(has(run(options).err, "F005"));
  CHECK(read_text(out / "a.pdf") == pdf);
  write(kPoker, "count: 8");
  make(options);
  CHECK(read_text(out / "cuts-sheet2.svg") == edited);
}

TEST_CASE_FIXTURE(Pieces, "a Cricut gets clear sheets whose names give their width") {
  write({50, 50}, "shape: circle | count: 2 | ground: none | Back: F", word_at(9, 9));
  make("--cutter cricut --dpi 127 --cut-file @cuts.svg -o @c/");
  REQUIRE(png_names(out / "c") == Strings{"sheet1-fronts-103.0mm-wide.png", "sheet2-backs-103.0mm-wide.png"});
  const assets::Bitmap sheet = picture(out / "c/sheet1-fronts-103.0mm-wide.png");
  CHECK(size_of(sheet) == Size{515, 250});
  CHECK((color_at(sheet, 0.5, 0.5).a == 0 && color_at(sheet, 0.9, 0.5) == kWhite));
  CHECK(near(layer_of(read_text(out / "cuts.svg"), "cut").bounds(), {0, 0, 103, 50}));
  write({200, 200}, "count: 1");
  CHECK(has(run("--cutter cricut --dpi 20 -o @c/").err, "R012"));
}

TEST_CASE_FIXTURE(Pieces, "a board is tiled with labels, and options that cannot apply are refused") {
  write({360, 500}, "count: 1");
  CHECK(has(run("-o @a.pdf").err, "--tile"));
  make("--tile -o @a.pdf");
  CHECK(page_count(out / "a.pdf") == 4);
  CHECK(has(shell("pdftotext -f 2 -l 2 " + out / "a.pdf" + " -").out, "C-001, row 1 of 2, column 2 of 2"));
  write({360, 500}, "title: \"World map\"");
  make("--tile -o @a.pdf");
  CHECK(has(shell("pdftotext " + out / "a.pdf" + " -").out, "World map, row 1 of 2"));
  CHECK(has(run("--tile --paper 30x30 -o @a.pdf").err, "limit of 400 sheets"));
  for (const char* options :
       {"--tile --cutter silhouette -o @b.pdf", "--overlap 5 -o @b.pdf", "--cut-file @c.txt -o @b.pdf",
        "--cutter silhouette -o @b/", "--cutter cricut -o @b.pdf", "--cutter cricut --gap 0 -o @b/",
        "--cutter silhouette --backs fold -o @b.pdf", "--cutter silhouette --marks crop -o @b.pdf"})
    CHECK_MESSAGE(run(options).status == 2, std::string(options));
}

TEST_CASE_FIXTURE(Pieces, "The Game Crafter's pieces get their pixels, lying as its templates do") {
  const struct {
    Size size;
    const char* entries;
    Size pixels;
  } cases[] = {{{25.4, 25.4}, "shape: circle", {375, 375}}, {{44, 50.8}, "shape: hex", {675, 600}},
               {{50.8, 44}, "shape: hex_flat", {675, 600}}, {{101.6, 152.4}, "count: 1", {1875, 1275}},
               {{190.5, 158.75}, "count: 1", {2325, 1950}}, {{50.8, 88.9}, "count: 1", {675, 1125}},
               {{52, 87}, "count: 1", {750, 1125}},         {{76.2, 88.9}, "count: 1", {975, 1125}}};
  for (const auto& [size, entries, pixels] : cases) {
    write(size, entries);
    const assets::Bitmap face = front("--for tgc");
    CHECK(size_of(face) == pixels);
    CHECK(color_at(face, 0, 0).a == 255);
    CHECK(color_at(face, 0.5, 0.02) == kRed);
  }
  write({50.8, 50.8}, "shape: circle");
  CHECK(has(run("--for tgc -o @a.png").err, "every round `tgc` product"));
}

TEST_CASE_FIXTURE(Pieces, "tokens, tiles and boards are those objects in Tabletop Simulator, at true size") {
  const auto served = [&](const Json& url) { return picture(out / ("t" / Path(*url.string()).filename())); };
  write({25.4, 25.4}, "shape: circle | count: 3");
  const Json tokens = table();
  REQUIRE(tokens.array()->size() == 3);
  const Json& token = tokens.array()->at(2);
  CHECK((token["Name"] == "Custom_Token" && has(*token["LuaScript"].string(), "= 1.0000 /")));
  CHECK(color_at(served(token["CustomImage"]["ImageURL"]), 0.02, 0.02).a == 0);

  write({44, 50.8}, "shape: hex | Back: F");
  const Json tile = table().array()->at(0);
  CHECK((tile["Name"] == "Custom_Tile" && tile["CustomImage"]["CustomTile"]["Type"] == 1));
  CHECK(*tile["Transform"]["scaleX"].number() == doctest::Approx(1));
  const assets::Bitmap back = served(tile["CustomImage"]["ImageSecondaryURL"]);
  CHECK((back.width == back.height && color_at(back, 0.02, 0.5) == kRed &&
         color_at(back, 0.5, 0.02) == kWhite));

  write({30, 30}, kBoot + " | Back: F");
  CHECK(table().array()->at(0)["States"]["2"]["Name"] == "Custom_Token");
  write({150, 200}, "count: 1");
  CHECK(table().array()->at(0)["Name"] == "Custom_Board");
  write({30, 30}, "shape: circle | piece: card");
  CHECK(table().array()->at(0)["CustomDeck"]["1"]["Type"] == 4);
}

TEST_CASE_FIXTURE(Pieces, "a title and a description go with the card to a table and a gallery") {
  write(kPoker, R"(count: 2 | title: "<[name]> [copy]" | description: "Rules & [name]")");
  const Json card = table().array()->at(0)["ContainedObjects"].array()->at(1);
  CHECK((card["Nickname"] == "<Imp> 2" && card["Description"] == "Rules & Imp"));
  make("-o @a.html");
  const std::string html = read_text(out / "a.html");
  CHECK((has(html, "<h3>&lt;Imp&gt; 1</h3>") && has(html, "<p>Rules &amp; Imp</p>")));
}

TEST_CASE("one command prints the whole example game, on as many sheets as its README says") {
  const Scratch out;
  for (const auto& [paper, sheets] : {std::pair{"a4", 8}, std::pair{"letter", 9}}) {
    const std::string pdf = out / fmt::format("{}.pdf", paper);
    const Outcome outcome = cardrender({project_path("examples/beeline/game.goblin"), "-o", pdf, "--tile",
                                        "--bleed", "1", "--gap", "2", "--paper", paper, "--strict"});
    REQUIRE_MESSAGE(outcome.status == 0, outcome.err);
    CHECK(page_count(pdf) == 2 * sheets);
  }
}

}  // namespace cardlathe::test
