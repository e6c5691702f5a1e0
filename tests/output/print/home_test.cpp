#include <doctest/doctest.h>

#include "support/print_support.h"

namespace cardlathe::test {
namespace {

const std::string kRed = plain_front("#ff0000");
// The back has a green band along its top.
const std::string kTwoSided = front_and_back({rect(0, 0, 10, 10, "#ff0000")},
                                             {rect(0, 0, 10, 10, "#0000ff"), rect(0, 0, 10, 1, "#00ff00")});
constexpr Box kFirstCell{9.75, 15.15, 63.5, 88.9};

struct Printed {
  const std::string& print(const Strings& cards, const std::string& options = "") const {
    render_cleanly(deck_sized(kPoker, cards), "-o " + pdf + " " + options);
    return pdf;
  }

  Scratch out;
  std::string pdf = out / "deck.pdf";
};

}  // namespace

TEST_CASE_FIXTURE(Printed, "exactly 9 or 18 cards give no blank page") {
  CHECK(page_count(print(Strings(9, kRed))) == 1);
  CHECK(page_count(print(Strings(18, kRed))) == 2);
  CHECK(page_count(print(Strings(18, kTwoSided))) == 4);
}

TEST_CASE_FIXTURE(Printed, "a first deck of zero cards gives no blank first page") {
  const std::string empty =
      R"({"type":"deck","ir":1,"name":"None","width_mm":40,"height_mm":40,"x_units":1,"y_units":1})";
  render_cleanly(deck_sized(kPoker, {kRed}, "", empty), "-o " + pdf);
  CHECK(page_count(pdf) == 1);
  CHECK(near(PageImage(pdf, 1).extent("#ff0000"), kFirstCell));
}

TEST_CASE_FIXTURE(Printed, "page size ignores --dpi") {
  for (const char* dpi : {"--dpi 72", "--dpi 1200"})
    CHECK(page_box(print({kRed}, dpi), "MediaBox") == "0.00 0.00 595.28 841.89");
}

TEST_CASE_FIXTURE(Printed, "a part-filled last page mirrors its backs, on either edge") {
  const PageImage long_edge(print(Strings(10, kTwoSided)), 4);
  CHECK(near(long_edge.extent("#00ff00"), {136.75, 15.15, 63.5, 8.89}));
  const PageImage short_edge(print(Strings(10, kTwoSided), "--backs duplex-short"), 4);
  CHECK(near(short_edge.extent("#00ff00"), {9.75, 281.85 - 8.89, 63.5, 8.89}));
}

TEST_CASE_FIXTURE(Printed, "backs can come last, alone or not at all, and then none is blank") {
  Strings cards(9, kTwoSided);
  cards.push_back(kRed);
  CHECK(page_count(print(cards, "--backs separate")) == 3);
  CHECK(PageImage(pdf, 2).at(40, 60) == "#ff0000");
  CHECK(PageImage(pdf, 3).at(40, 60) == "#0000ff");
  CHECK(page_count(print(cards, "--backs none")) == 2);
  CHECK(page_count(print(cards, "--backs only")) == 1);
  CHECK(PageImage(pdf, 1).at(40, 60) == "#0000ff");
}

TEST_CASE_FIXTURE(Printed, "a gutter fold holds four poker pairs, each back on its head across the fold") {
  CHECK(page_count(print(Strings(4, kTwoSided), "--backs fold")) == 1);
  const PageImage page(pdf, 1);
  CHECK(near(page.extent("#ff0000"), {21.5, 102 - 88.9, 254, 88.9}));
  CHECK(near(page.extent("#00ff00"), {21.5, 108 + 88.9 - 8.89, 254, 8.89}));
  CHECK_FALSE(page.is_blank({30, 104, 40, 2}));
}

TEST_CASE_FIXTURE(Printed, "offset and skew move the back page and leave the front") {
  print({kTwoSided}, "--back-offset 2,-3");
  CHECK(near(PageImage(pdf, 1).extent("#ff0000"), kFirstCell));
  CHECK(near(PageImage(pdf, 2).extent("#00ff00"), {138.75, 12.15, 63.5, 8.89}));
  // Clockwise about the centre, the top right corner moves right and down.
  const Box band = PageImage(print({kTwoSided}, "--back-skew 2"), 2).extent("#00ff00");
  CHECK(band.right() ==
        doctest::Approx(105 + 95.25 * std::cos(radians(2)) + 133.35 * std::sin(radians(2))).epsilon(0.003));
}

TEST_CASE_FIXTURE(Printed, "marks that are off are absent, and each kind is where it should be") {
  const Box margin{0, 0, 210, 14.5};
  const Box below{80, 103, 40, 2};
  const Box corner{73.6, 103.6, 1, 1};
  CHECK(PageImage(print({plain_front("#ffffff")}, "--marks none"), 1).is_blank({0, 0, 209, 296}));
  const PageImage crop(print({kTwoSided}), 1);
  CHECK((!crop.is_blank(margin) && crop.is_blank(below) && crop.is_blank(corner)));
  CHECK(PageImage(pdf, 2).is_blank(margin));
  CHECK_FALSE(PageImage(print({kTwoSided}, "--marks-on both"), 2).is_blank({136, 10, 2, 4}));
  const PageImage crosses(print({kRed}, "--marks crosses"), 1);
  CHECK((crosses.is_blank({0, 0, 210, 13}) && !crosses.is_blank(corner)));
  CHECK_FALSE(PageImage(print({kRed}, "--marks lines"), 1).is_blank(below));
}

TEST_CASE_FIXTURE(Printed, "print corners are square") {
  render_cleanly(deck_sized(kPoker, {kRed}, R"(,"radius_mm":5)"), "-o " + pdf);
  CHECK(PageImage(pdf, 1).at(10.2, 15.6) == "#ff0000");
}

TEST_CASE_FIXTURE(Printed, "bleed on a sheet is whole at the edges and shares the gap") {
  const Strings cards = {kRed, plain_front("#0000ff")};
  const PageImage gapless(print(cards, "--bleed 3"), 1);
  CHECK(near(gapless.extent("#ff0000"), {6.75, 12.15, 66.5, 94.9}));
  CHECK(gapless.is_blank({0, 11.3, 210, 0.6}));
  CHECK(near(PageImage(print(cards, "--bleed 3 --gap 2"), 1).extent("#ff0000"), {4.75, 10.15, 67.5, 94.9}));
  CHECK(page_count(print(Strings(8, kRed), "--bleed 3.175 --gap 6.35")) == 1);
  CHECK(page_count(print(Strings(9, kRed), "--margin 10")) == 2);
}

TEST_CASE_FIXTURE(Printed, "labels number the sheets, or say that there is no room") {
  const std::string words = shell("pdftotext " + print(Strings(10, kTwoSided), "--labels") + " -").out;
  CHECK(has(words, "deck, sheet 1\n"));
  CHECK(has(words, "deck, sheet 2, back"));
  CHECK(has(render(deck_sized(kPoker, {kRed}), "--labels --margin 0 --paper 65x90 -o " + pdf).err, "R018"));
}

TEST_CASE_FIXTURE(Printed, "a card too large for the paper says what would fit, and that does") {
  for (const std::string backs : {"duplex", "fold"}) {
    const std::string ir = deck_sized({220, 300}, {kTwoSided});
    const Outcome outcome = render(ir, "--backs " + backs + " -o " + pdf);
    CHECK(outcome.status == 1);
    render_cleanly(ir, fmt::format("--backs {} -o {} {}", backs, pdf, split(outcome.err, "`").at(1)));
  }
}

TEST_CASE_FIXTURE(Printed, "the calibration page has a true ruler, and scales behind its crosses") {
  REQUIRE(cardrender({"calibrate", "-o", pdf, "--back-offset", "0,3"}).status == 0);
  CHECK(page_count(pdf) == 2);
  const PageImage crosses(pdf, 1);
  CHECK((crosses.is_blank({45, 200, 9.6, 4}) && !crosses.is_blank({54.6, 201, 0.6, 3})));
  CHECK((crosses.is_blank({155.4, 200, 9, 4}) && !crosses.is_blank({154.6, 201, 0.6, 3})));
  CHECK_FALSE(crosses.is_blank({116, 148.2, 0.6, 0.6}));
  const PageImage scales(pdf, 2);
  CHECK((scales.is_blank({116, 148.2, 0.6, 0.6}) && !scales.is_blank({116, 151.2, 0.6, 0.6})));
  CHECK(cardrender({"calibrate", "-o", pdf, "--paper", "card"}).status == 2);
}

TEST_CASE_FIXTURE(Printed, "options that cannot apply are refused") {
  const std::pair<const char*, const char*> cases[] = {
      {"-o @a/ --gap 2", "is for PDF"},
      {"-o @a.pdf --format jpeg", "is for pictures"},
      {"-o @a.pdf --paper card --marks lines", "is for sheets"},
      {"-o @a.pdf --backs fold --back-skew 1", "needs pages of backs"},
      {"-o @a.pdf --back-offset 1", "two lengths"},
      {"-o @a.pdf --bleed nan", "--bleed must be"},
      {"-o @a.pdf --for tts", "needs `-o DIR/`"},
      {"-o @a/ --for mpc --bleed 5", "shop's product"},
      {"-o @a/ --base-url x", "--for tts"},
      {"-o @a/ --shard 3/2", "`3/2`"},
      {"-o @a/ --for tts --shard 1/2", "gathers all"},
      {"-o @a/ --changed-since @a/", "being written"},
      {"-o @a.pdf --changed-since @b", "manifest.csv"},
      {"-o @a/ --report @b", "needs --check"},
      {"-o @a.png --format webp", "does not suit"},
      {"-o @a/ --watch", "needs files"},
  };
  for (const auto& [options, message] : cases) {
    const Outcome outcome = render(deck_of({kRed}), replace_all(options, "@", out / ""));
    CAPTURE(outcome.err);
    CHECK(outcome.status == 2);
    CHECK(has(outcome.err, message));
  }
  CHECK(Files().list(out.path()).empty());
}

}  // namespace cardlathe::test
