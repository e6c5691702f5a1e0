#include <doctest/doctest.h>

#include <random>

#include "cli/cardrender/presets.h"
#include "output/png/compare.h"
#include "output/print/inks.h"
#include "support/press_profile.h"
#include "support/print_support.h"

namespace cardlathe::test {
namespace {

const std::string kBlackCard = plain_front("#000000");
const std::string kWord = R"({"kind":"text","x":1,"y":1,"size":5,"color":"#000000","spans":[{"text":"HI"}]})";

// The samples of the first page's one picture, as qpdf decodes them.
std::string first_picture(const std::string& pdf) {
  return shell(fmt::format("qpdf --filtered-stream-data --show-object=$(qpdf --show-pages --with-images {0} "
                           "| sed -n 's/.*: \\([0-9]*\\) 0 R, .*/\\1/p' | head -1) {0}",
                           pdf))
      .out;
}

}  // namespace

TEST_CASE("each shop gets its product's pixels, and generated bleed on a black card is all black") {
  const struct {
    const char* shop;
    Size card;
    Size pixels;
  } cases[] = {{"tgc", kPoker, {825, 1125}},
               {"tgc", {63, 88}, {825, 1125}},
               {"tgc", {70, 120}, {900, 1500}},
               {"tgc", {88.9, 63.5}, {825, 1125}},
               {"mpc", kPoker, {822, 1122}},
               {"mpc", {70, 120}, {899, 1489}},
               {"printerstudio", {63, 88}, {816, 1110}},
               {"drivethru", {63, 88}, {825, 1125}}};
  for (const auto& [shop, card, pixels] : cases) {
    const Scratch out;
    CAPTURE(std::string(shop));
    render_cleanly(deck_sized(card, {kBlackCard}, R"(,"radius_mm":3,"ground":"none")"),
                   fmt::format("--for {} -o {}", shop, out / ""));
    const assets::Bitmap face =
        picture(out / (shop == std::string("drivethru") ? "D-001-front.jpg" : "D-001-front.png"));
    CHECK(size_of(face) == pixels);
    CHECK(is_all(face, kBlack));
  }
}

TEST_CASE("generated bleed on a black tarot card is all black in a PDF too") {
  const Scratch out;
  render_cleanly(deck_sized({70, 120}, {kBlackCard}), "--paper card --bleed 3 -o " + out / "a.pdf");
  const PageImage page(out / "a.pdf", 1);
  int lighter = 0;
  // The last row and column may lie off the page.
  for (int y = 0; y + 1 < page.bitmap().height; ++y)
    lighter += page.bitmap().width - 1 -
               static_cast<int>(std::count(page.bitmap().row(y),
                                           page.bitmap().row(y) + page.bitmap().width - 1, 0xFF000000));
  CHECK(lighter == 0);
}

TEST_CASE("a size that the shop does not make is refused with both sizes") {
  const Scratch out;
  const Outcome outcome =
      render(deck_sized({66, 88.9}, {kBlackCard, kBlackCard}), "--for tgc -o " + out / "a/");
  CHECK(outcome.status == 1);
  CHECK(split(outcome.err, "error[").size() == 2);
  CHECK((has(outcome.err, "66 by 88.9 mm") && has(outcome.err, "poker, 63.5 by 88.9 mm")));
  CHECK(Files().list(out.path()).empty());
}

TEST_CASE("landscape fronts turn clockwise and their backs anticlockwise") {
  const Scratch out;
  const Strings top_band = {rect(0, 0, 10, 2, "#ff0000")};
  render_cleanly(deck_sized({88.9, 63.5}, {front_and_back(top_band, top_band)}),
                 "--for tgc --dpi 50 -o " + out / "");
  CHECK(color_at(picture(out / "D-001-front.png"), 0.9, 0.5).hex() == "#ff0000");
  CHECK(color_at(picture(out / "D-001-back.png"), 0.1, 0.5).hex() == "#ff0000");
}

TEST_CASE("bleed is what was drawn, then its mirror image, in pictures and PDFs alike") {
  const Scratch out;
  // A unit is 5 mm. Blue fills 1 mm past the left trim and red the next; green lies beyond the drawn bleed.
  const Strings card = {front(
      {rect(-2, 0, 2, 10, "#00ff00"), rect(-0.4, 0, 0.4, 10, "#ff0000"), rect(-0.2, 0, 0.2, 10, "#0000ff")})};
  const std::string ir = deck_sized({50, 50}, card, R"(,"bleed_mm":2)");
  render_cleanly(ir, "--bleed 5 --dpi 254 -o " + out / "a.png");
  render_cleanly(ir, "--bleed 5 --paper card -o " + out / "a.pdf");
  const assets::Bitmap face = picture(out / "a.png");
  const PageImage page(out / "a.pdf", 1);
  for (const auto& [x, color] :
       {std::pair{4.5, "#0000ff"}, {3.6, "#ff0000"}, {2.6, "#ff0000"}, {1.7, "#0000ff"}, {0.5, "#ffffff"}}) {
    CHECK(color_at(face, x / 60, 0.5).hex() == color);
    CHECK(page.at(x, 30) == color);
  }
  render_cleanly(ir, "--bleed 1 --dpi 254 -o " + out / "a.png");
  CHECK(color_at(picture(out / "a.png"), 0, 0.5).hex() == "#0000ff");
}

TEST_CASE("made bleed repeats no text or icon, and a shop warns of them near the cut") {
  const Scratch out;
  const std::string ir =
      deck_sized(kPoker, {front({rect(0, 0, 10, 10, "#ffff00"), replace_all(kWord, "\"x\":1", "\"x\":0"),
                                 R"({"kind":"icon","x":0.1,"y":8,"size":1,"code":"HEARTS","color":"#0000ff",)"
                                 R"("shadow":{"color":"#000000","blur":0.02}})"})});
  render_cleanly(ir, "--bleed 5 --dpi 254 -o " + out / "a.png");
  render_cleanly(ir, "--bleed 5 --paper card -o " + out / "a.pdf");
  const assets::Bitmap face = picture(out / "a.png");
  const PageImage page(out / "a.pdf", 1);
  for (int x = 1; x < 9; ++x) {
    for (int y = 1; y < 196; ++y) {
      REQUIRE(color_at(face, x / 147.0, y / 197.8).hex() == "#ffff00");
      REQUIRE(page.at(x / 2.0, y / 2.0) == "#ffff00");
    }
  }
  CHECK_FALSE(page.extent("#0000ff").empty());
  CHECK(has(render(ir, "--for tgc -o " + out / "shop/").err, "warning[R031]"));
}

TEST_CASE("the ink limit holds, keeps black dark, and leaves lighter colours alone") {
  std::mt19937 random(7);
  assets::Bitmap inks(2000, 1);
  std::generate_n(inks.row(0), inks.width, std::ref(random));
  inks.row(0)[0] = 0xFFFFFFFF;
  const std::vector<std::uint32_t> before(inks.row(0), inks.row(0) + inks.width);
  const auto total = [](std::uint32_t p) { return (p >> 24) + (p >> 16 & 255) + (p >> 8 & 255) + (p & 255); };
  print::limit_ink({inks.row(0), before.size()}, 240);
  for (int x = 0; x < inks.width; ++x) {
    const std::uint32_t after = inks.row(0)[x];
    REQUIRE((after >> 24) >= (before[x] >> 24));
    REQUIRE((total(before[x]) <= 612 ? after == before[x] : total(after) <= 612 && total(after) > 600));
  }
}

TEST_CASE("guides mark the trim and the safe zone, once") {
  const Scratch out;
  render_cleanly(deck_sized({50, 50}, {kBlackCard}),
                 "--bleed 5 --guides --safe 4 --dpi 254 -o " + out / "a.png");
  const assets::Bitmap face = picture(out / "a.png");
  CHECK(color_at(face, 5.01 / 60, 0.5).hex() == "#ff0000");
  CHECK(color_at(face, 9.5 / 60, 9.01 / 60).hex() == "#0066ff");
  CHECK(color_at(face, 9.5 / 60, 1.01 / 60) == kBlack);
}

TEST_CASE("a page for each face has its boxes, in the order asked for, with or without fonts") {
  const Scratch out;
  const std::string pdf = out / "a.pdf";
  const std::string ir = deck_sized(
      kPoker, {front_and_back({rect(0, 0, 10, 10, "#ff0000"), replace_all(kWord, "\"x\":1", "\"x\":0")},
                              {rect(0, 0, 10, 10, "#0000ff")})});
  render_cleanly(ir, "--paper card --bleed 3.175 -o " + pdf);
  CHECK(page_box(pdf, "MediaBox") == "0.00 0.00 198.00 270.00");
  CHECK(page_box(pdf, "BleedBox") == "0.00 0.00 198.00 270.00");
  CHECK(page_box(pdf, "TrimBox") == "9.00 9.00 189.00 261.00");
  CHECK(shell("pdftotext " + pdf + " - | tr -dc A-Z").out == "HI");
  CHECK(PageImage(pdf, 1).at(30, 90) == "#ff0000");
  render_cleanly(ir, "--paper card --order back-front --outline-text -o " + pdf);
  CHECK(PageImage(pdf, 1).at(30, 80) == "#0000ff");
  CHECK_FALSE(PageImage(pdf, 2).extent("#000000").empty());
  CHECK(shell("pdffonts " + pdf + " | tail -n +3").out.empty());
  const Outcome rgb = render(deck_sized(kPoker, {kBlackCard}), "--for drivethru -o " + pdf);
  CHECK(has(rgb.err, "warning[R017]"));
  CHECK(page_count(pdf) == 2);
  CHECK_FALSE(has(shell("pdfinfo " + pdf).out, "PDF/X"));
}

TEST_CASE("CMYK has black text in K alone, keeps the ink limit, and is PDF/X only when it meets the list") {
  const Scratch out;
  const std::string pdf = out / "a.pdf";
  const std::string ir = deck_sized({50, 50}, {front({rect(0, 0, 10, 10, "#ffff00"), kWord}), kBlackCard});
  const std::string options =
      fmt::format("--dpi 100 -o {} --cmyk {} ", pdf, out.write("press.icc", press_profile(2.1)));
  const Outcome outcome = render(ir, options + "--for drivethru --order front-back");
  CHECK(outcome.status == 0);
  CHECK(outcome.err.empty());
  const std::string inks = first_picture(pdf);
  REQUIRE(inks.size() == 222 * 222 * 4);
  int solid = 0;
  for (std::size_t i = 0; i < inks.size(); i += 4) {
    if (inks[i + 3] != '\xFF') continue;
    ++solid;
    REQUIRE(inks.substr(i, 3) == std::string(3, '\0'));
  }
  CHECK(solid > 500);
  CHECK(shell("qpdf --check " + pdf).status == 0);
  CHECK(has(shell("pdfinfo " + pdf).out, "PDF/X-1a:2003"));
  const std::string objects = shell("qpdf --json --json-key=qpdf " + pdf).out;
  for (const char* needed : {"/DestOutputProfile", "/GTS_PDFX\"", "/TrimBox", "/Title", "/ModDate",
                             "/CreationDate", "\"/Trapped\": \"/False\"", "/DeviceCMYK"})
    CHECK_MESSAGE(has(objects, needed), needed);
  CHECK(read_text(pdf).starts_with("%PDF-1.4"));
  for (const char* barred : {"RGB", "/SMask", "/Group", "/ArtBox", "/Font", "/ObjStm"})
    CHECK_FALSE(has(objects, barred));

  render_cleanly(ir, options + "--labels");
  CHECK_FALSE(has(shell("pdfinfo " + pdf).out, "PDF/X"));
  CHECK(read_text(pdf).starts_with("%PDF-1.6"));
  CHECK_FALSE(PageImage(pdf, 1).is_blank({0, 0, 210, 20}));
  // The white edge of a mark takes no ink.
  CHECK(has(shell("qpdf --qdf " + pdf + " -").out, "0 0 0 0 K"));
  out.write("press.icc", press_profile(4.3));
  CHECK(has(render(ir, options + "--paper card").err, "not labelled"));
  CHECK_FALSE(has(shell("pdfinfo " + pdf).out, "PDF/X"));
  out.write("press.icc", press_profile(2.1).substr(0, 300));
  CHECK(render(ir, options).status == 2);
}

TEST_CASE("coarse art is warned of in shop output only") {
  const Scratch out;
  const std::string ir = deck_sized(kPoker, {front({picture_node("art")})}, "",
                                    resource("art", project_path("tests/render/pictures/quarters.png")));
  CHECK(has(render(ir, "--for mpc -o " + out / "a/").err,
            "warning[R015]: D card 1 (row 1), front: the picture `art` is printed at"));
  render_cleanly(ir, "-o " + out / "a/");
  render_cleanly(ir, "--for mpc --min-dpi 1 -o " + out / "a/");
}

TEST_CASE("a preset is no more than its options, which the manual lists") {
  const std::string manual = read_text(project_path("docs/reference/print-options.md")) +
                             read_text(project_path("docs/reference/output.md"));
  const std::string ir =
      deck_sized({88, 63}, {R"("name":"Night",)" + kBlackCard, R"("name":"Word",)" + front({kWord})});
  for (const cli::Preset& preset : cli::kPresets) {
    const Scratch out;
    CAPTURE(preset.name);
    const std::string options = std::string(trim(fmt::format("{} {}", preset.always, preset.for_images)));
    const std::string more = preset.name == "tts"         ? " --base-url x --max-side 99"
                             : preset.name == "screentop" ? " --max-side 99"
                                                          : "";
    render_cleanly(ir, fmt::format("--for {} -o {}{}", preset.name, out / "a/", more));
    render_cleanly(ir, fmt::format("{} -o {}{}", options, out / "b/", more));
    CHECK((folder_contents(out / "a") == folder_contents(out / "b")));
    for (const std::string_view listed : {preset.always, preset.for_images, preset.for_pdf})
      CHECK(has(manual, replace_all(listed, "=", " ")));
  }
}

TEST_CASE("other formats hold the same picture, and small PNGs the same pixels") {
  const Scratch out;
  const std::string gradient = resource("art", project_path("tests/render/pictures/large.jpg"));
  for (const std::string& card :
       {front({rect(0, 0, 5, 10, "#ff0000")}), front({picture_node("art"), kWord})}) {
    const std::string ir = deck_sized({30, 30}, {card}, R"(,"radius_mm":4)", gradient);
    render_cleanly(ir, "-o " + out / "fast.png");
    const assets::Bitmap expected = picture(out / "fast.png");
    for (const auto& [name, options] : {std::pair{"small.png", "--png small"},
                                        {"exact.webp", "--quality 100"},
                                        {"a.webp", ""},
                                        {"a.jpg", ""}}) {
      render_cleanly(ir, fmt::format("-o {} {}", out / name, options));
      const assets::Bitmap actual = picture(out / name);
      REQUIRE(size_of(actual) == size_of(expected));
      CHECK(near(color_at(actual, 0.25, 0.9), color_at(expected, 0.25, 0.9), 12));
      if (*options != '\0') CHECK(png::compare(actual, expected).pixels == 0);
    }
    CHECK(read_text(out / "small.png").size() < read_text(out / "fast.png").size());
  }
}

}  // namespace cardlathe::test
