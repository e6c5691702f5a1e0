#include <doctest/doctest.h>

#include "base/strings.h"
#include "support/render_support.h"

namespace cardlathe::test {

TEST_CASE("a printed sheet is sound, looks like the PNG faces, and keeps its text and JPEGs") {
  const Scratch out;
  const std::string source = project_path("tests/render/tree.jsonl");
  const std::string pdf = out / "tree.pdf";
  REQUIRE(cardrender({source, "-o", pdf, "--paper", "letter"}).status == 0);
  REQUIRE(cardrender({source, "-o", out / "faces/"}).status == 0);
  const Outcome checked = shell("qpdf --check " + pdf);
  CHECK(checked.status == 0);
  CHECK(checked.err.empty());
  CHECK(has(shell("pdfinfo " + pdf).out, "612 x 792 pts"));

  const assets::Bitmap page = rasterized(pdf, 1, 300);
  int cell = 0;
  for (const std::string name : {"paints", "groups", "spans", "pictures"}) {
    CAPTURE(name);
    const int row = cell / 3;
    CHECK(worst_block(decode(read_text(out / ("faces/" + name + "-front.png"))), page, 150 + cell % 3 * 750,
                      75 + row * 1050) < 15);
    ++cell;
  }
  const std::string words = shell("pdftotext " + pdf + " -").out;
  for (const char* word : {"Plain bold italic", "Small Caps", "standing on its pivot"})
    CHECK(has(words, word));
  const std::string bytes = read_text(pdf);
  CHECK(split(bytes, read_text(project_path("tests/render/pictures/quarters.jpg"))).size() == 2);
  CHECK(has(bytes, read_text(project_path("tests/render/pictures/orientation-6.jpg"))));
  CHECK(shell("zbarimg --quiet --nodbus --raw " + out / "faces/pictures-front.png").out == "Cardlathe\n");
}

TEST_CASE("backs lie behind their fronts, and a sheet without any gets a blank one") {
  const Scratch out;
  // Nine cards of an inch fill this paper.
  std::vector<std::string> cards(9, plain_front("#ff0000"));
  const auto print = [&] {
    REQUIRE(cardrender({"-", "-o", out / "deck.pdf", "--paper", "90x90"}, deck_of(cards)).status == 0);
    return shell("pdfinfo " + out / "deck.pdf").out;
  };
  CHECK(has(print(), "Pages:           1\n"));
  cards.push_back(cards.front() + R"(,"own_back":true,)" +
                  replace_all(plain_front("#0000ff"), "front", "back"));
  CHECK(has(print(), "Pages:           4\n"));
  CHECK(color_at(rasterized(out / "deck.pdf", 2, 30), 0.5, 0.5) == kWhite);
  CHECK(color_at(rasterized(out / "deck.pdf", 3, 30), 0.2, 0.2).hex() == "#ff0000");
  CHECK(color_at(rasterized(out / "deck.pdf", 4, 30), 0.8, 0.2).hex() == "#0000ff");
  CHECK(color_at(rasterized(out / "deck.pdf", 4, 30), 0.2, 0.2) == kWhite);
}

TEST_CASE("a long document holds each picture once") {
  const Scratch out;
  const std::string jpeg = project_path("tests/render/pictures/large.jpg");
  const std::vector<std::string> cards(
      300, R"("front":[{"kind":"image","x":0,"y":0,"width":9,"height":9,"src":"art"}])");
  REQUIRE(cardrender({"-", "-o", out / "deck.pdf"},
                     deck_of(cards, R"({"type":"resource","id":"art","path":")" + jpeg + "\"}"))
              .status == 0);
  CHECK(split(read_text(out / "deck.pdf"), read_text(jpeg)).size() == 2);
  CHECK(shell("qpdf --check " + out / "deck.pdf").status == 0);
}

TEST_CASE("a long document holds each font and each SVG once") {
  const Scratch out;
  const std::string svg = out.write(
      "dot.svg", R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle r="1"/></svg>)");
  std::vector<std::string> cards;
  cards.reserve(300);
  for (int card = 0; card < 300; ++card) {
    cards.push_back(R"("front":[{"kind":"image","x":0,"y":0,"width":9,"height":9,"src":"dot"},)"
                    R"({"kind":"text","x":1,"y":8,"size":1,"spans":[{"text":"Card )" +
                    std::to_string(card) + "\"}]}]");
  }
  REQUIRE(cardrender({"-", "-o", out / "deck.pdf"},
                     deck_of(cards, R"({"type":"resource","id":"dot","path":")" + svg + "\"}"))
              .status == 0);
  const std::string bytes = read_text(out / "deck.pdf");
  CHECK(split(bytes, "/FontFile2").size() == 2);
  CHECK(split(bytes, "/Subtype /Form").size() == 2);
  CHECK(has(shell("pdftotext " + out / "deck.pdf" + " -").out, "Card 299"));
}

TEST_CASE("text comes out of a PDF as it was written, and once") {
  const Scratch out;
  const std::vector<std::pair<std::string, std::string>> samples = {
      {"fluffy office", R"("font":"garamond")"},
      {"(a) b\\\\c", R"("font":"courier")"},
      {"Привет, café", R"("font":"spectral")"},
      {"q\u0301x\u0308", R"("font":"spectral")"},
      {"Small caps", R"("font":"spectral","features":"smcp")"},
      {"Hollow", R"("color":"none","stroke":"#000000","stroke_width":0.05)"},
      {"Shaded", R"("shadow":{"color":"#ff0000","x":0.9,"y":2})"}};
  for (const auto& [text, keys] : samples) {
    CAPTURE(text);
    const std::string card = fmt::format(
        R"("front":[{{"kind":"text","x":1,"y":1,"size":1,{},"spans":[{{"text":"{}"}}]}}])", keys, text);
    REQUIRE(cardrender({"-", "-o", out / "deck.pdf"}, deck_of({card})).status == 0);
    CHECK(trim(shell("pdftotext -nopgbrk " + out / "deck.pdf" + " -").out) ==
          replace_all(text, "\\\\", "\\"));
  }
}

TEST_CASE("a font that is not TrueType is live text too, and looks as it does in a PNG") {
  const Scratch out;
  const std::string ir =
      deck_of({R"("front":[{"kind":"text","x":0.5,"y":1,"size":4,"font":"own","spans":[{"text":"Ill"}]}])"},
              R"({"type":"resource","id":"file","path":"tests/drawing/text/fonts/cff.otf"})"
              "\n"
              R"({"type":"font","id":"own","files":[{"resource":"file"}]})"
              "\n");
  REQUIRE(cardrender({"-", "-o", out / "deck.pdf", "--paper", "card"}, ir).status == 0);
  CHECK(has(shell("pdffonts " + out / "deck.pdf").out, "CID Type 0C"));
  const Outcome text = shell("pdftotext -nopgbrk " + out / "deck.pdf" + " -");
  CHECK(trim(text.out) == "Ill");
  CHECK(text.err == "");
  CHECK(worst_block(decode(cardrender({"-", "-o", "-"}, ir).out), rasterized(out / "deck.pdf", 1, 300), 0,
                    0) < 20);
}

TEST_CASE("a gradient in a PDF keeps its sharp steps, its ends and its alpha, wherever the card lies") {
  const Scratch out;
  const std::vector<std::string> cards(
      5,
      R"("front":[{"kind":"rect","x":0,"y":0,"width":10,"height":10,"color":{"gradient":"linear","angle":0,"stops":[)"
      R"({"offset":0.2,"color":"#ff0000"},{"offset":0.4,"color":"#ff0000"},{"offset":0.4,"color":"#0000ff"},)"
      R"({"offset":0.7,"color":"#0000ff"},{"offset":0.7,"color":"#00000080"}]}}])");
  REQUIRE(cardrender({"-", "-o", out / "deck.pdf", "--paper", "90x90"}, deck_of(cards)).status == 0);
  const assets::Bitmap page = rasterized(out / "deck.pdf", 1, 150);
  // Along the card in the middle of the page.
  const auto color = [&](double share) { return color_at(page, 0.5 + (share - 0.5) * 25.4 / 90, 0.5); };
  CHECK(near(color(0.1), Color::rgb(0xFF0000)));
  CHECK(near(color(0.37), Color::rgb(0xFF0000)));
  CHECK(near(color(0.43), Color::rgb(0x0000FF)));
  CHECK(near(color(0.9), Color::rgb(0x7F7F7F)));
}

TEST_CASE("a PDF's date comes from SOURCE_DATE_EPOCH") {
  const Scratch out;
  const std::string command =
      fmt::format("{} {} -o {} && pdfinfo -isodates {}", tool("cardrender"),
                  out.write("deck.jsonl", deck_of({plain_front("#ff0000")})), out / "a.pdf", out / "a.pdf");
  CHECK(has(shell("SOURCE_DATE_EPOCH=86400 " + command).out, "1970-01-02T00:00:00"));
  CHECK(shell("SOURCE_DATE_EPOCH=today " + command).status == 2);
}

TEST_CASE("mirrored bleed does not darken translucent paint at the trim") {
  const Scratch out;
  REQUIRE(cardrender({"-", "-o", out / "a.pdf", "--paper", "card", "--bleed", "3"},
                     deck_of({plain_front("#00000080")}))
              .status == 0);
  const assets::Bitmap page = rasterized(out / "a.pdf", 1, 600);
  CHECK(near(color_at(page, 3.12 / 31.4, 0.5), color_at(page, 0.5, 0.5)));
}

TEST_CASE("a recoloured photograph is stored near the size at which it is drawn") {
  const Scratch out;
  const std::string jpeg = project_path("tests/render/pictures/large.jpg");
  const std::string card =
      R"("front":[{"kind":"image","x":0,"y":0,"width":0.5,"height":0.5,"src":"art","color":"#ff8080"}])";
  REQUIRE(cardrender({"-", "-o", out / "a.pdf"},
                     deck_of({card}, R"({"type":"resource","id":"art","path":")" + jpeg + "\"}"))
              .status == 0);
  const std::string bytes = read_text(out / "a.pdf");
  const int width = std::stoi(bytes.substr(bytes.find("/Width ") + 7));
  CHECK((width >= 30 && width < 60));
}

TEST_CASE("--max-dpi lowers a JPEG, which otherwise goes in as it is") {
  const Scratch out;
  const std::string jpeg = project_path("tests/render/pictures/large.jpg");
  const std::string ir =
      deck_of({R"("front":[{"kind":"image","x":0,"y":0,"width":2,"height":2,"fit":"stretch","src":"art"}])"},
              R"({"type":"resource","id":"art","path":")" + jpeg + "\"}");
  REQUIRE(cardrender({"-", "-o", out / "a.pdf"}, ir).status == 0);
  CHECK(has(read_text(out / "a.pdf"), read_text(jpeg)));
  REQUIRE(cardrender({"-", "-o", out / "a.pdf", "--max-dpi", "100"}, ir).status == 0);
  const std::string bytes = read_text(out / "a.pdf");
  CHECK((has(bytes, "/Width 20 /Height 20") && has(bytes, "/DCTDecode") && bytes.starts_with("%PDF-1.6")));
}

TEST_CASE("other pictures keep at most 600 dpi, or --dpi if that is more") {
  const Scratch out;
  // It has 64 pixels to a twentieth of an inch.
  const std::string ir =
      deck_of({R"("front":[{"kind":"image","x":0,"y":0,"width":0.5,"height":0.5,"src":"art"}])"},
              R"({"type":"resource","id":"art","path":")" +
                  project_path("tests/render/pictures/ring.png").native() + "\"}");
  REQUIRE(cardrender({"-", "-o", out / "a.pdf"}, ir).status == 0);
  CHECK(has(read_text(out / "a.pdf"), "/Width 30 /Height 30"));
  REQUIRE(cardrender({"-", "-o", out / "a.pdf", "--dpi", "1000"}, ir).status == 0);
  CHECK(has(read_text(out / "a.pdf"), "/Width 50 /Height 50"));
}

TEST_CASE("dashes start where their path does, in a PDF too") {
  const Scratch out;
  const std::string deck =
      deck_of({R"("front":[{"kind":"path","x":0,"y":0,"width":10,"height":10,"d":"M8 1V7H1.5V1Z",)"
               R"("color":"none","stroke":"#000000","stroke_width":0.8,"dash":2.3}])"});
  REQUIRE(cardrender({"-", "-o", out / "a.pdf", "--paper", "card"}, deck).status == 0);
  CHECK(worst_block(decode(cardrender({"-", "-o", "-"}, deck).out), rasterized(out / "a.pdf", 1, 300), 0, 0) <
        15);
}

TEST_CASE("a soft hyphen does not part a word in a PDF") {
  const Scratch out;
  const std::string card =
      R"("front":[{"kind":"text","x":1,"y":1,"size":1,"spans":[{"text":"extra\u00ADordinary"}]}])";
  REQUIRE(cardrender({"-", "-o", out / "a.pdf"}, deck_of({card})).status == 0);
  CHECK(has(shell("pdftotext " + out / "a.pdf" + " -").out, "extraordinary"));
}

}  // namespace cardlathe::test
